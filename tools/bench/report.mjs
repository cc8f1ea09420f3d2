// Judges results against their reach, and prints them as Markdown.
import os from 'node:os';

const MISSED = '**missed**';

export const grouped = (number, decimals = 0) =>
  number.toLocaleString('en-US', { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
export const millis = (time) => `${grouped(time, time < 1 ? 2 : time < 100 ? 1 : 0)} ms`;
export const megabytes = (bytes) => `${grouped(bytes / 1e6, bytes < 1e7 ? 2 : 0)} MB`;

const verdict = (isMet) => (isMet ? 'met' : MISSED);

function compared(work, times, baselineName) {
  return { work, palee: millis(times.palee), baseline: `${millis(times.baseline)} (${baselineName})` };
}

export function atMostTimes(work, times, baselineName, most) {
  const ratio = times.palee / times.baseline;
  return {
    ...compared(work, times, baselineName),
    ratio: `${grouped(ratio, 2)} times`,
    reach: `at most ${most} times`,
    verdict: verdict(ratio <= most),
  };
}

export function timesAsFast(work, times, baselineName, least, aim) {
  const ratio = times.baseline / times.palee;
  return {
    ...compared(work, times, baselineName),
    ratio: `${grouped(ratio, 2)} times as fast`,
    reach: least === 1 ? 'no slower' : `${least} times as fast; aim for ${aim}`,
    verdict: verdict(ratio >= least),
  };
}

export const atMostMillis = (work, time, most) => ({
  work,
  palee: millis(time),
  reach: `${most} ms`,
  verdict: verdict(time <= most),
});

export const atMostMegabytes = (work, bytes, most) => ({
  work,
  palee: megabytes(bytes),
  reach: `${most} MB`,
  verdict: verdict(bytes <= most * 1e6),
});

/** For a result with a second condition. */
export const missedIf = (isMissed, result) => (isMissed ? { ...result, verdict: MISSED } : result);

export const failed = (work, error) => ({
  work,
  verdict: '**failed**',
  remark: error.message.replace(/\s+/g, ' '),
  hasFailed: true,
});

export const tableRow = ({ work, palee, baseline, ratio, reach, verdict }) =>
  `| ${[work, palee, baseline, ratio, reach, verdict].map((cell) => cell ?? '').join(' | ')} |`;

export const remarkOn = ({ work, remark }) => `- ${work}: ${remark}`;

export function report(results, { notes, bytes, runs, isGenerated, build }) {
  const hardware = `${os.cpus()[0]?.model.trim()}, ${os.availableParallelism()} cores, ${grouped(os.totalmem() / 2 ** 30)} GiB`;
  const vault = `${grouped(notes)} ${isGenerated ? 'generated notes' : 'notes'} (${megabytes(bytes)})`;
  return [
    `${hardware}; ${os.type()} ${os.machine()}; Node ${process.versions.node}; ${build} build.`,
    `${vault}. Times are medians of ${runs} ${runs === 1 ? 'run' : 'runs'}, unless marked "once".`,
    '',
    '| Work | PALEE | Baseline | Ratio | Reach | Result |',
    '| --- | --: | --- | --: | --- | --- |',
    ...results.map(tableRow),
    '',
    ...results.filter(({ remark }) => remark).map(remarkOn),
  ].join('\n');
}
