// Records the page's main thread: a trace for where its tasks begin and end, and a profile for what ran in them.
const MARK = 'palee-bench';
const TRACE = {
  includedCategories: ['disabled-by-default-devtools.timeline', 'blink.user_timing'],
  excludedCategories: ['*'],
  traceBufferSizeInKb: 400_000,
};

/** Chromium writes one event on each line. A long trace is too much to keep whole. */
async function eventsIn(session, handle, names) {
  const isWanted = (line) => names.some((name) => line.includes(`"name":"${name}"`));
  const events = [];
  for (let rest = '', eof = false; !eof;) {
    const chunk = await session.send('IO.read', { handle, size: 4_000_000 });
    const lines = (rest + chunk.data).split('\n');
    eof = chunk.eof;
    rest = eof ? '' : lines.pop();
    for (const line of lines.filter(isWanted)) {
      const { name, pid, tid, ts, dur, tdur } = JSON.parse(
        line.replace(/(,|\],"metadata":.*|\]\}?)\s*$/, ''),
      );
      events.push({ name, pid, tid, start: ts, end: ts + dur, busy: tdur });
    }
  }
  await session.send('IO.close', { handle });
  return events;
}

/** Gives the `tasks` during `work`, with `start`, `end` and `busy` in microseconds, and the `profile` on that clock. */
export async function record(page, work) {
  const session = await page.context().newCDPSession(page);
  // First, since starting it is a long task.
  await session.send('Profiler.enable');
  await session.send('Profiler.start');
  await session.send('Tracing.start', { traceConfig: TRACE, transferMode: 'ReturnAsStream' });
  const completed = new Promise((resolve) => session.once('Tracing.tracingComplete', resolve));
  const mark = () => page.evaluate((name) => void performance.mark(name), MARK);
  try {
    try {
      await mark();
      await work();
      await mark();
    } finally {
      await session.send('Tracing.end');
      await completed;
    }
    const { profile } = await session.send('Profiler.stop');
    const { stream, dataLossOccurred } = await completed;
    const events = await eventsIn(session, stream, ['RunTask', MARK]);
    const [first, last] = events.filter(({ name }) => name === MARK).sort((a, b) => a.start - b.start);
    if (dataLossOccurred || !last) throw new Error('Chromium lost part of the trace.');
    const isOurs = ({ name, pid, tid, start, end }) =>
      name !== MARK && pid === first.pid && tid === first.tid && start > first.start && end < last.start;
    return { tasks: events.filter(isOurs).sort((a, b) => a.start - b.start), profile };
  } finally {
    await session.detach();
  }
}
