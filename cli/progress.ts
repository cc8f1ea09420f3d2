// A progress bar on standard error, for work that takes long enough to need one.
import type { SingleBar } from 'cli-progress';
import type { Progress } from '../bridge/core';

const PATIENCE_MILLIS = 300;

export interface ProgressBar {
  show(progress: Progress): void;
  hide(): void;
}

export async function progressBar(): Promise<ProgressBar> {
  const { default: library } = await import('cli-progress');
  const started = performance.now();
  let bar: SingleBar | undefined;
  return {
    show({ message, done, total }) {
      if (total === 0 || performance.now() - started < PATIENCE_MILLIS) return;
      if (!bar) {
        const options = { format: '{bar} {percentage}% {message}', barsize: 24, clearOnComplete: true };
        bar = new library.SingleBar(options, library.Presets.shades_classic);
        bar.start(total, done, { message });
      }
      bar.setTotal(total);
      bar.update(done, { message });
    },
    hide: () => bar?.stop(),
  };
}
