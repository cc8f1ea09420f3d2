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

// { before: 'b.md', then: 'fail' | 'kill' | 'cut' | 'busy' | 'interrupt' | 'hold' | { append: 'c.md' }, times: 1 }:
// what happens when that note is about to be written. { reparsePoints: true }: all is listed as OneDrive's files are.
const fault = JSON.parse(faultJson);
if (fault?.before) {
  const { openSync } = fs;
  let left = fault.times ?? 1;
  fs.openSync = (file, flags, mode) => {
    if (['r+', 'wx'].includes(flags) && file.endsWith(fault.before) && left-- > 0) strike(fault.then);
    return openSync(file, flags, mode);
  };
}
if (fault?.reparsePoints) {
  const { readdirSync } = fs;
  const asLink = ({ name }) => ({
    name,
    isSymbolicLink: () => true,
    isFile: () => false,
    isDirectory: () => false,
  });
  fs.readdirSync = (folder, options) =>
    options?.withFileTypes ? readdirSync(folder, options).map(asLink) : readdirSync(folder, options);
}

function strike(what) {
  if (what === 'fail')
    throw Object.assign(new Error('ENOSPC: no space left on device, open'), { code: 'ENOSPC' });
  if (what === 'busy')
    throw Object.assign(new Error('EBUSY: resource busy or locked, open'), { code: 'EBUSY' });
  if (what === 'cut') {
    const { writeSync } = fs;
    fs.writeSync = (file, bytes) => writeSync(file, bytes, 0, 10, 0) && strike('kill');
  }
  if (what === 'kill') process.kill(process.pid, 'SIGKILL');
  if (what === 'interrupt') process.emit('SIGINT');
  if (what.append) fs.appendFileSync(what.append, 'Written meanwhile.\n');
  if (what === 'hold') {
    fs.writeSync(1, 'held\n');
    while (!fs.existsSync('../release')) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
  }
}
