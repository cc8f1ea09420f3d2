// Serves the stand-in and one folder to a browser on this machine, under an address that cannot be guessed.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import { createServer } from 'node:http';
import { hostname, tmpdir, uptime } from 'node:os';
import { basename, join, resolve, sep } from 'node:path';
import { WebSocketServer } from 'ws';
import { builtPlugin, pageAssets } from './assets.js';
import { Machine } from './disk/machine.js';
import { withDefaults } from './switches.js';

/** The code with which signal 0 fails, or null when the process lives. */
function probe(pid) {
  try {
    process.kill(pid, 0);
    return null;
  } catch (error) {
    return error.code;
  }
}

const SYSTEM_FILES = ['/proc/sys/kernel/random/boot_id', '/proc/self/ns/pid'];

/** Node's synchronous calls, which reach the stand-in's own home folder and may read what names the system. */
function callFs(home, { method, path, rest }) {
  const reads = ['readFileSync', 'readlinkSync'].includes(method);
  const isAtHome =
    resolve(path).startsWith(home + sep) && (reads || ['mkdirSync', 'writeFileSync'].includes(method));
  if (!isAtHome && !(reads && SYSTEM_FILES.includes(path))) return { code: 'EACCES' };
  try {
    return { result: fs[method](path, ...rest) };
  } catch ({ code }) {
    return { code };
  }
}

export async function serveVault({ folder, layout = 'light', switches, plugin = builtPlugin(), name, now }) {
  const assets = await pageAssets();
  const machine = new Machine(folder, withDefaults(switches));
  const base = `/${randomUUID()}/`;
  const home = fs.mkdtempSync(join(tmpdir(), 'palee-home-'));
  const setup = {
    layout,
    home,
    platform: process.platform,
    name: name ?? basename(machine.folder.root),
    root: machine.folder.root,
    switches: machine.folder.switches,
    clockOffset: now ? new Date(now) - Date.now() : 0,
    manifest: plugin.manifest,
  };
  const json = (value) => ['application/json', JSON.stringify(value)];
  const routes = {
    'setup.json': () => json(setup),
    'main.js': () => ['text/plain', plugin.script],
    'styles.css': () => ['text/plain', plugin.styles ?? ''],
    pid: () => json(machine.pid),
    hostname: () => json(hostname()),
    uptime: () => json(uptime()),
    fs: (query) => json(callFs(home, JSON.parse(query.get('call')))),
    probe: (query) => json(probe(Number(query.get('pid')))),
  };

  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://127.0.0.1');
    const file = pathname.startsWith(base) ? pathname.slice(base.length) : null;
    if (!Object.hasOwn(assets, file) && !Object.hasOwn(routes, file)) return response.writeHead(404).end();
    const [type, body] = assets[file] ?? routes[file](searchParams);
    response
      .writeHead(200, { 'content-type': `${type}; charset=utf-8`, 'cache-control': 'no-store' })
      .end(body);
  });
  const sockets = new WebSocketServer({ server, path: `${base}disk`, maxPayload: 2 ** 30 });
  sockets.on('connection', (socket) => machine.connect(socket));
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    machine,
    setup,
    async close() {
      await machine.powerOff();
      for (const socket of sockets.clients) socket.terminate();
      server.closeAllConnections();
      await once(server.close(), 'close');
      fs.rmSync(home, { recursive: true, force: true });
    },
  };
}
