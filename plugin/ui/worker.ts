// Runs a script on another thread, for work that would hold up the page.

/** `script` answers one message with one. Gives undefined once `signal` has stopped the work. */
export async function askWorker<T>(
  script: string[],
  message: unknown,
  signal: AbortSignal,
  failure: string,
): Promise<T | undefined> {
  if (signal.aborted) return undefined;
  const url = URL.createObjectURL(new Blob(script, { type: 'text/javascript' }));
  const worker = new Worker(url);
  try {
    return await new Promise((resolve, reject) => {
      signal.addEventListener('abort', () => resolve(undefined));
      worker.addEventListener('message', ({ data }: MessageEvent<T>) => resolve(data));
      worker.addEventListener('error', (event) => {
        event.preventDefault();
        reject(new Error(`${failure} ${event.message}`));
      });
      worker.postMessage(message);
    });
  } finally {
    worker.terminate();
    URL.revokeObjectURL(url);
  }
}
