// npm run fuzz -- splicer|roadmap|plans|questions [SECONDS] [SEED_FOLDER]   Needs Linux or macOS and a C++ compiler.
import fs from 'node:fs';
import path from 'node:path';
import { cargoFolder, inRoot, output, run } from './run.mjs';

const [target = 'splicer', seconds = '600', seeds = inRoot('tools/demo')] = process.argv.slice(2);
const folder = path.join(cargoFolder(), 'fuzz');
const host = output('rustc', ['--print', 'host-tuple']).trim();
const coverage = ['level=4', 'inline-8bit-counters', 'pc-table', 'trace-compares'];
const flags = [
  '-Cpasses=sancov-module',
  '-Cdebug-assertions',
  ...coverage.map((each) => `-Cllvm-args=-sanitizer-coverage-${each}`),
];

// Naming the target keeps the flags away from build scripts, which have no fuzzer to link.
const where = ['--target', host, '--target-dir', folder, '--profile', 'quick'];
run('cargo', ['build', '--package', 'palee-fuzz', '--features', 'link', ...where], {
  env: { ...process.env, RUSTFLAGS: flags.join(' ') },
});

const corpus = path.join(folder, `${target}-corpus`);
fs.mkdirSync(corpus, { recursive: true });
const options = [
  `-max_total_time=${seconds}`,
  '-max_len=1024',
  '-timeout=20',
  `-artifact_prefix=${path.join(folder, target)}-`,
];
run(path.join(folder, host, 'quick', target), [...options, corpus, seeds]);
