// Node's own SHA-256, for the core.
import type * as Crypto from 'node:crypto';
import { createRequire } from 'node:module';

let crypto: typeof Crypto | undefined;

export function sha256(bytes: Uint8Array, digest: Uint8Array): void {
  // Loading it takes milliseconds, and most commands hash no note.
  crypto ??= createRequire(process.execPath)('node:crypto') as typeof Crypto;
  digest.set(crypto.createHash('sha256').update(bytes).digest());
}
