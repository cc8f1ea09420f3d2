// The bundler inlines the compressed core as bytes.
declare module '*.wasm.zst' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

// The bindings as a plain script, to start a worker from.
declare module '*/bindings.txt' {
  const source: string;
  export default source;
}
