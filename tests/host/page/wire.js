// Carries disk calls to the server. Calls made together travel together.
import { joined, pack, PIECE_BYTES, unpack } from './frames.js';

const socket = new WebSocket(new URL('disk', location.href).href.replace('http', 'ws'));
socket.binaryType = 'arraybuffer';
await new Promise((resolve) => socket.addEventListener('open', resolve));

const waiting = new Map();
const outbox = [];
const pieces = [];
let lastId = 0;

/** The vault sets `onChanges`. It runs before the call that caused the changes resolves. */
export const wire = { onChanges: () => {} };

socket.addEventListener('message', ({ data }) => {
  pieces.push(new Uint8Array(data));
  if (data.byteLength === PIECE_BYTES) return;
  for (const { id, result, bytes, error, changes } of unpack(joined(pieces.splice(0)))) {
    const pending = waiting.get(id);
    waiting.delete(id);
    if (changes) wire.onChanges(changes, pending?.call);
    if (error) pending.reject(Object.assign(new Error(error.message), { code: error.code }));
    else pending?.resolve(bytes ?? result);
  }
});

/** `own: true` marks the app's own calls, which tests neither count nor fail. */
export function disk(method, path, details = {}) {
  const call = { id: ++lastId, method, path, ...details };
  if (outbox.push(call) === 1) queueMicrotask(() => socket.send(pack(outbox.splice(0))));
  return new Promise((resolve, reject) => waiting.set(call.id, { call, resolve, reject }));
}

/** Node's synchronous calls need a synchronous answer. */
export function askMachine(route) {
  const request = new XMLHttpRequest();
  request.open('GET', route, false);
  request.send();
  return JSON.parse(request.responseText);
}

/** As Node decodes: the byte order mark stays, and invalid bytes become U+FFFD. */
export const decode = (bytes) => new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
export const readOwn = async (path) => decode(await disk('read', path, { own: true }));
