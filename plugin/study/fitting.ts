// Fits FSRS to the learner when the core says that it is time, in a second instance on another thread.
import { Notice } from 'obsidian';
import type { Fit } from '../../bridge/core';
import bindingsSource from '../../core/pkg/bindings.txt';
import type { Context } from '../context';
import { compileCore } from '../core/module';
import { showFailure } from '../ui/notices';
import { askWorker } from '../ui/worker';

const SCRIPT = `
onmessage = ({ data: { module, task } }) => {
  const bindings = createBindings();
  bindings.initSync({ module });
  postMessage(bindings.fit(task));
};`;

export function registerFitting(context: Context): void {
  const { core, changes, lifetime } = context;
  const stopping = new AbortController();
  lifetime.register(() => stopping.abort());
  // It stays set after a failure, which would only repeat itself.
  let isBusy = false;
  const fitIfDue = async () => {
    const task = await core.run((palee) => palee.fitTask()).catch(() => undefined);
    if (!task || isBusy) return;
    isBusy = true;
    const message = { module: await compileCore(), task };
    const failure = 'FSRS could not be fitted to your reviews.';
    const fit = await askWorker<Fit>([bindingsSource, SCRIPT], message, stopping.signal, failure);
    const news = fit && (await core.run((palee) => palee.keepFit(fit)));
    isBusy = false;
    if (!news) return;
    new Notice(news);
    changes.refresh();
  };
  changes.watch(lifetime, () => {
    if (!isBusy) fitIfDue().catch((error) => stopping.signal.aborted || showFailure(context.app, error));
  });
}
