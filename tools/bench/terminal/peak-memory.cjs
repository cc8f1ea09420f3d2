// Loaded before a measured process. At its exit, prints the most bytes that it had in memory.
// eslint-disable-next-line @typescript-eslint/no-require-imports -- CommonJS has no other way.
const fs = require('node:fs');

function peakKibibytes() {
  if (process.platform !== 'linux') return process.resourceUsage().maxRSS;
  // On Linux `maxRSS` starts from the size of the parent process.
  return Number(/VmHWM:\s*(\d+)/.exec(fs.readFileSync('/proc/self/status', 'utf8'))[1]);
}

process.on('exit', () => fs.writeSync(2, `\npeak ${peakKibibytes() * 1024}\n`));
