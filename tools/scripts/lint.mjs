// npm run lint: formatting, clippy, ESLint, Stylelint and the type checker.
//   --fix       formats first
//   --no-rust   leaves out rustfmt and clippy, and so needs only Node
import { WASM_TARGET, installPackages, installWasmTarget, packageCommand } from './run.mjs';
import { step, together } from './steps.mjs';

const fix = process.argv.includes('--fix');

async function lintRust() {
  const clippy = (name, ...what) =>
    step(name, ['cargo', 'clippy', ...what, '--', '--deny', 'warnings'], { background: true });
  installWasmTarget();
  await step('rustfmt', ['cargo', 'fmt', '--all', ...(fix ? [] : ['--check'])]);
  await clippy('clippy', '--workspace', '--all-targets');
  await clippy('clippy for wasm', '--lib', '--test', 'boundary', '--target', WASM_TARGET);
}

async function lintScripts() {
  const formatting = [fix ? '--write' : '--check', '--log-level', 'warn', '**/*.{ts,js,mjs,css}'];
  await step('Prettier', [...packageCommand('prettier'), ...formatting]);
  await step('tsc', packageCommand('typescript', 'tsc'));
  await step('ESLint', [...packageCommand('eslint'), '--max-warnings', '0', ...(fix ? ['--fix'] : [])]);
  await step('Stylelint', [...packageCommand('stylelint'), 'plugin/**/*.css']);
}

await installPackages();
await together(process.argv.includes('--no-rust') || lintRust(), lintScripts());
