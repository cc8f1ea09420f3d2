// Tries again while another program holds a file, as virus scanners and sync clients do on Windows.
import { errorCode } from './processes';

/** For all the files of one call together, since Windows reports a file that is denied for good alike. */
export const WRITING_MILLIS = 20_000;
export const READING_MILLIS = 1_000;

export class Patience {
  constructor(
    private millisLeft: number,
    private readonly isWindows: boolean,
    private readonly sleep: (millis: number) => Promise<unknown>,
  ) {}

  async retry<T>(attempt: () => T | Promise<T>, onBusy?: (error: unknown) => void): Promise<T> {
    for (let wait = 10; ; wait = Math.min(wait + 10, 100)) {
      try {
        return await attempt();
      } catch (error) {
        if (!this.isBusy(error) || this.millisLeft <= 0) throw error;
        onBusy?.(error);
      }
      this.millisLeft -= wait;
      await this.sleep(wait);
    }
  }

  /**
   * For a write that first compares, and gives false if the note is not as expected. After an attempt has
   * failed, that may be its own half-done work, so the failure stands and the core looks at the note.
   */
  async retryReplacing(attempt: () => boolean | Promise<boolean>): Promise<boolean> {
    const failures: unknown[] = [];
    const isReplaced = await this.retry(attempt, (error) => failures.push(error));
    if (!isReplaced && failures.length > 0) throw failures[0];
    return isReplaced;
  }

  private isBusy(error: unknown): boolean {
    const code = errorCode(error);
    return code === 'EBUSY' || (this.isWindows && (code === 'EPERM' || code === 'EACCES'));
  }
}
