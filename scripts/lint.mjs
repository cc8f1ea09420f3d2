// npm run lint: formatting, clippy, ESLint and the type checker. With --fix, formats first.
import fs from 'node:fs';
import { WASM_TARGET, inRoot, installPackages, installWasmTarget, node, run, tool } from './run.mjs';

const fix = process.argv.includes('--fix');
installPackages();
installWasmTarget();
// The boundary's types are generated from Rust.
if (!fs.existsSync(inRoot('core/pkg/palee.d.ts'))) node(['scripts/build.mjs', '--quick']);

run('cargo', ['fmt', '--all', ...(fix ? [] : ['--check'])]);
tool('prettier', 'prettier', [fix ? '--write' : '--check', '--log-level', 'warn', '**/*.{ts,js,mjs,css}']);
run('cargo', ['clippy', '--workspace', '--all-targets', '--', '--deny', 'warnings']);
run('cargo', ['clippy', '--lib', '--test', 'boundary', '--target', WASM_TARGET, '--', '--deny', 'warnings']);
tool('typescript', 'tsc', []);
tool('eslint', 'eslint', ['--max-warnings', '0', ...(fix ? ['--fix'] : [])]);
