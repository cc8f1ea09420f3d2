// Reads files side by side into one buffer, since a new one for each takes longer to make than to fill.
import fs from 'node:fs';
import { fill } from './files';

/** More than the core asks for at a time, unless a note is unusually large. */
const BYTES = 4 * 1024 * 1024;

export class Reader {
  private readonly whole = Buffer.allocUnsafe(BYTES);
  private room = this.whole;

  /** What was read so far may now be overwritten. */
  startOver(): this {
    this.room = this.whole;
    return this;
  }

  /** Undefined for a file of more than `limit` bytes, of which only a part is read. */
  upTo(path: string, limit: number): Buffer | undefined {
    const file = fs.openSync(path, 'r');
    try {
      const start = fill(this.room, file);
      if (start.length < this.room.length) {
        this.room = this.room.subarray(start.length);
        return start.length > limit ? undefined : start;
      }
      const { size } = fs.fstatSync(file);
      return size > limit ? undefined : Buffer.concat([start, fill(Buffer.allocUnsafe(size), file)]);
    } finally {
      fs.closeSync(file);
    }
  }
}
