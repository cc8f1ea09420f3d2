// The few parts of Node that a plugin may load on desktop. Anything else fails by name.
import { setup } from './setup.js';
import { askMachine, disk } from './wire.js';

const slashed = (path) => path.replaceAll('\\', '/');
export const basePath = slashed(setup.root);

function normalize(path) {
  const parts = [];
  for (const part of slashed(path).split('/')) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  return (path.startsWith('/') ? '/' : '') + parts.join('/') || '.';
}

const path = {
  sep: '/',
  normalize,
  join: (...parts) => normalize(parts.join('/')),
  resolve: (...parts) => normalize(parts.slice(Math.max(0, parts.findLastIndex(path.isAbsolute))).join('/')),
  isAbsolute: (name) => /^(\/|[a-z]:)/i.test(name),
  dirname: (name) => normalize(`${name}/..`),
  basename: (name) => normalize(name).split('/').pop(),
  relative(from, to) {
    const [up, down] = [from, to].map((name) => normalize(name).split('/').filter(Boolean));
    const fork = up.findIndex((part, at) => part !== down[at]);
    const shared = fork < 0 ? up.length : fork;
    return [...up.slice(shared).fill('..'), ...down.slice(shared)].join('/');
  },
};

const call = (method, full, details) => disk(method, path.relative(basePath, full), details);
const promises = {
  realpath: async (full) => slashed(await call('realpath', full)),
  rmdir: (full) => call('rmdir', full, { byNode: true }),
  async lstat(full) {
    const { isLink } = await call('lstat', full);
    return { isSymbolicLink: () => isLink };
  },
};

let pid;
const process = {
  platform: setup.platform,
  get pid() {
    return (pid ??= askMachine('pid'));
  },
  kill(target, signal) {
    if (signal !== 0) throw new Error('The stand-in only sends signal 0.');
    const code = askMachine(`probe?pid=${Number(target)}`);
    if (code) throw Object.assign(new Error(`kill ${code}`), { code });
    return true;
  },
};

const callNow =
  (method) =>
  (full, ...rest) => {
    const { result, code } = askMachine(
      `fs?call=${encodeURIComponent(JSON.stringify({ method, path: full, rest }))}`,
    );
    if (code) throw Object.assign(new Error(`${code}: ${method} '${full}'`), { code });
    return result;
  };
const atOnce = ['mkdirSync', 'readFileSync', 'readlinkSync', 'writeFileSync'].map((name) => [
  name,
  callNow(name),
]);
const fs = { promises, ...Object.fromEntries(atOnce) };

const os = {
  homedir: () => setup.home,
  hostname: () => askMachine('hostname'),
  uptime: () => askMachine('uptime'),
};
const modules = { fs, 'fs/promises': promises, os, path, process };

export function requireNode(name) {
  const module = modules[name.replace(/^node:/, '')];
  if (!module) throw new Error(`Cannot find module '${name}'`);
  return module;
}
