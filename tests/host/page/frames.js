// Messages between the page and the server as one binary frame: a length, their JSON, then the `bytes` of each.
// Bytes as text would keep the page busy for longer than the plugin does, which the app's own disk calls do not.

export function pack(messages) {
  const sized = messages.map(({ bytes, ...rest }) => ({ ...rest, byteCount: bytes?.length }));
  const head = new TextEncoder().encode(JSON.stringify(sized));
  const parts = [head, ...messages.map(({ bytes }) => bytes ?? [])];
  const frame = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 4));
  new DataView(frame.buffer).setUint32(0, head.length);
  let at = 4;
  for (const part of parts) {
    frame.set(part, at);
    at += part.length;
  }
  return frame;
}

/** The `bytes` are parts of `frame`, and of its class. */
export function unpack(frame) {
  let at = 4;
  const take = (count) => frame.subarray(at, (at += count));
  const head = take(new DataView(frame.buffer, frame.byteOffset).getUint32(0));
  return JSON.parse(new TextDecoder().decode(head)).map(({ byteCount, ...message }) =>
    byteCount === undefined ? message : { ...message, bytes: take(byteCount) },
  );
}
