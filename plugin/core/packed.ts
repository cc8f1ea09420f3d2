// The compressed core. Importing its file lazily would make the bundler copy it byte by byte, as properties.
import bytes from '../../core/pkg/palee.wasm.zst';

export const packed = bytes;
