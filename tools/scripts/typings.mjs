// Makes the types that wasm-bindgen generates fit to commit: the same text from every kind of build.
import ts from 'typescript';

const HEADER =
  '// Generated from core/src by every build. Do not edit it, and commit it with the change to the core.';
/** In place of the wasm's raw exports, whose names hold hashes of the build. */
const INIT_OUTPUT = 'export interface InitOutput {\n    readonly memory: WebAssembly.Memory;\n}';

export function committedTypings(generated) {
  const text = generated.replace(/^\/\* [te]slint[:-]disable \*\/\r?\n/gm, '');
  const { statements } = ts.createSourceFile('palee.d.ts', text, ts.ScriptTarget.Latest);
  const declarations = statements.map(({ name, pos, end }) => ({
    name: name?.text ?? '',
    text: name?.text === 'InitOutput' ? INIT_OUTPUT : text.slice(pos, end).trim(),
  }));
  // They come in the order in which the linker met them.
  declarations.sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
  return `${[HEADER, ...declarations.map((declaration) => declaration.text)].join('\n\n')}\n`;
}
