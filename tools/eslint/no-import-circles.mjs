// An ESLint rule against import circles. The usual one, `import/no-cycle`, skips imports of types.
import fs from 'node:fs';
import path from 'node:path';
import ts from 'typescript';

const RESOLUTION = { moduleResolution: ts.ModuleResolutionKind.Bundler };

/** The project's own files that `text` imports, each with the position of its import. */
function importsIn(file, text) {
  return ts.preProcessFile(text).importedFiles.flatMap(({ fileName, pos }) => {
    if (!fileName.startsWith('.')) return [];
    const { resolvedModule } = ts.resolveModuleName(fileName, file, RESOLUTION, ts.sys);
    return resolvedModule ? [{ target: path.resolve(resolvedModule.resolvedFileName), pos }] : [];
  });
}

/** Kept by modification time, since an editor runs the rule for hours in one process. */
const known = new Map();

function importsOf(file) {
  const modified = fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs;
  if (modified === undefined) return [];
  if (known.get(file)?.modified !== modified)
    known.set(file, { modified, imports: importsIn(file, fs.readFileSync(file, 'utf8')) });
  return known.get(file).imports;
}

/** The shortest chain of imports from one file to another, if there is one. */
function chainBetween(from, to) {
  const chains = new Map([[from, [from]]]);
  for (const [file, chain] of chains) {
    if (file === to) return chain;
    for (const { target } of importsOf(file)) if (!chains.has(target)) chains.set(target, [...chain, target]);
  }
  return undefined;
}

export const noImportCircles = {
  meta: { type: 'problem', messages: { circle: 'This import closes a circle: {{chain}}.' }, schema: [] },
  create: ({ filename, cwd, sourceCode, report }) => ({
    Program() {
      for (const { target, pos } of importsIn(filename, sourceCode.text)) {
        const chain = chainBetween(target, filename);
        if (!chain) continue;
        const names = [filename, ...chain].map((file) => path.relative(cwd, file));
        report({
          loc: sourceCode.getLocFromIndex(pos),
          messageId: 'circle',
          data: { chain: names.join(' → ') },
        });
      }
    },
  }),
};
