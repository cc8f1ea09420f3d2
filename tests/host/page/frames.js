// Messages between the page and the server as one binary frame: a length, their JSON, then the `bytes` of each.
// Bytes as text would keep the page busy for longer than the plugin does, which the app's own disk calls do not.

export function pack(messages) {
  const sized = messages.map(({ bytes, ...rest }) => ({ ...rest, byteCount: bytes?.length }));
  const head = new TextEncoder().encode(JSON.stringify(sized));
  const length = new Uint8Array(4);
  new DataView(length.buffer).setUint32(0, head.length);
  return joined([length, head, ...messages.map(({ bytes }) => bytes ?? [])]);
}

export function joined(parts) {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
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

/** The page takes in each piece in a task of its own. The last piece of a frame is shorter than this. */
export const PIECE_BYTES = 256 * 1024;

export function* piecesOf(frame) {
  for (let at = 0; at <= frame.length; at += PIECE_BYTES) yield frame.subarray(at, at + PIECE_BYTES);
}
