// The project's own lint rules on imports, each shown to fail on what it forbids.
import fs from 'node:fs';
import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { expect, test } from 'vitest';

const RULES = ['palee/no-import-circles', 'no-restricted-imports'];
const eslint = new ESLint({
  overrideConfig: tseslint.configs.disableTypeChecked,
  ruleFilter: ({ ruleId }) => RULES.includes(ruleId),
});

/** What the rules say of one of the project's files, with a line added. */
async function complaints(filePath, line) {
  const [{ messages }] = await eslint.lintText(`${line}\n${fs.readFileSync(filePath, 'utf8')}`, { filePath });
  return messages.map(({ message }) => message.replaceAll('\\', '/'));
}

test.each([
  [
    'plugin/context.ts',
    "import type Plugin from './main';",
    'plugin/context.ts → plugin/main.ts → plugin/context.ts',
  ],
  ['plugin/context.ts', "type Plugin = import('./main').default;", 'closes a circle'],
  ['cli/output.ts', "export type { Terminal } from './terminal';", 'closes a circle'],
  ['plugin/find/index.ts', "import '../study/actions';", 'through its index.ts'],
  ['plugin/main.ts', "import type {} from './study/actions';", 'through its index.ts'],
  ['plugin/vault/host.ts', "import '../ui/numbers';", 'only what is below it'],
])('%s may not have: %s', async (file, line, reason) => {
  expect(await complaints(file, '')).toEqual([]);
  expect(await complaints(file, line)).toEqual([expect.stringContaining(reason)]);
});
