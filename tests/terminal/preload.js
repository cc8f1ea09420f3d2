// Loaded into `palee` by the tests, to give it a clock, a terminal or a failing disk.
import fs from 'node:fs';

const { PALEE_TEST_NOW: now, PALEE_TEST_TTY: hasTerminal, PALEE_TEST_FAULT: faultJson } = process.env;

if (now) {
  const RealDate = Date;
  const shift = RealDate.parse(now) - RealDate.now();
  globalThis.Date = class extends RealDate {
    constructor(...args) {
      super(...(args.length > 0 ? args : [RealDate.now() + shift]));
    }
    static now() {
      return RealDate.now() + shift;
    }
  };
}

if (hasTerminal) {
  Object.assign(process.stdin, { isTTY: true, setRawMode: () => process.stdin });
  Object.assign(process.stdout, { isTTY: true, columns: 200 });
  // A pipe, unlike a terminal, would keep the process alive after its last prompt.
  process.stdin.on('pause', () => process.stdin.unref()).on('resume', () => process.stdin.ref());
}

// { before: 'b.md', then: 'fail' | 'kill' | 'interrupt' | 'hold' | { append: 'c.md' } }: what happens when that note is about to be replaced.
const fault = JSON.parse(faultJson);
if (fault) {
  const { renameSync } = fs;
  let hasHappened = false;
  fs.renameSync = (from, to) => {
    if (!hasHappened && to.endsWith(fault.before)) {
      hasHappened = true;
      strike(fault.then);
    }
    renameSync(from, to);
  };
}

function strike(what) {
  if (what === 'fail')
    throw Object.assign(new Error('ENOSPC: no space left on device, rename'), { code: 'ENOSPC' });
  if (what === 'kill') process.kill(process.pid, 'SIGKILL');
  if (what === 'interrupt') process.emit('SIGINT');
  if (what.append) fs.appendFileSync(what.append, 'Written meanwhile.\n');
  if (what === 'hold') {
    fs.writeSync(1, 'held\n');
    while (!fs.existsSync('../release')) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
  }
}
