// Carries disk calls to the server. Calls made together travel together.
const socket = new WebSocket(new URL('disk', location.href).href.replace('http', 'ws'));
await new Promise((resolve) => socket.addEventListener('open', resolve));

const waiting = new Map();
const outbox = [];
let lastId = 0;

/** The vault sets `onChanges`. It runs before the call that caused the changes resolves. */
export const wire = { onChanges: () => {} };

socket.addEventListener('message', ({ data }) => {
  for (const { id, result, error, changes } of JSON.parse(data)) {
    const pending = waiting.get(id);
    waiting.delete(id);
    if (changes) wire.onChanges(changes, pending?.call);
    if (error) pending.reject(Object.assign(new Error(error.message), { code: error.code }));
    else pending?.resolve(result);
  }
});

/** `own: true` marks the app's own calls, which tests neither count nor fail. */
export function disk(method, path, details = {}) {
  const call = { id: ++lastId, method, path, ...details };
  if (outbox.push(call) === 1) queueMicrotask(() => socket.send(JSON.stringify(outbox.splice(0))));
  return new Promise((resolve, reject) => waiting.set(call.id, { call, resolve, reject }));
}

/** Node's synchronous calls need a synchronous answer. */
export function askMachine(route) {
  const request = new XMLHttpRequest();
  request.open('GET', route, false);
  request.send();
  return JSON.parse(request.responseText);
}

export function toBase64(bytes) {
  let text = '';
  for (let at = 0; at < bytes.length; at += 8192)
    text += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(text);
}

export function fromBase64(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** As Node decodes: the byte order mark stays, and invalid bytes become U+FFFD. */
export const decode = (bytes) => new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
export const readOwn = async (path) => decode(fromBase64(await disk('read', path, { own: true })));
