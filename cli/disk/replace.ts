// Replaces notes atomically: temp files for all, one round of flushes, then a comparison and a rename each.
import fs from 'node:fs';
import path from 'node:path';
import type { Fault, Replacement, Stopped } from '../../bridge/core';
import { errorCode } from '../../bridge/processes';
import { failed, flushAndClose, isMissing, isReadOnly } from './files';
import type { Reader } from './reader';

interface Job extends Replacement {
  file?: number;
}

/** The new names are not yet flushed. */
export async function replaceAll(
  root: string,
  replacements: Replacement[],
  reader: Reader,
): Promise<Stopped | null> {
  const jobs: Job[] = replacements.map((each) => ({
    ...each,
    path: `${root}/${each.path}`,
    staging: `${root}/${each.staging}`,
  }));
  let stopped = untilFault(jobs, stage);
  const flushes = await Promise.allSettled(jobs.map(flush));
  const reachable = () => jobs.slice(0, stopped?.done ?? jobs.length);
  const flushFault = (_: Job, place: number) =>
    flushes[place]?.status === 'rejected' ? failed(flushes[place].reason) : undefined;
  stopped = untilFault(reachable(), flushFault) ?? stopped;
  stopped = untilFault(reachable(), (job) => commit(job, reader)) ?? stopped;

  for (const job of jobs.slice(reachable().length)) if (job.file !== undefined) removeQuietly(job.staging);
  return stopped;
}

function untilFault(jobs: Job[], step: (job: Job, place: number) => Fault | undefined): Stopped | null {
  for (const [done, job] of jobs.entries()) {
    try {
      const fault = step(job, done);
      if (fault) return { done, fault };
    } catch (error) {
      return { done, fault: failed(error) };
    }
  }
  return null;
}

function stage(job: Job): Fault | undefined {
  const stats = job.expected && fs.statSync(job.path, { throwIfNoEntry: false });
  if (stats === undefined) return { fault: 'changed' };
  if (stats && isReadOnly(stats)) return { fault: 'read_only' };
  if (!job.text) return undefined;
  if (!stats) fs.mkdirSync(path.dirname(job.path), { recursive: true });

  job.file = createAfresh(job.staging, stats ? 0o600 : 0o666);
  fs.writeFileSync(job.file, job.text);
  if (stats) keepAccess(job.file, stats);
  return undefined;
}

/** Exclusively, so that a link that is already there under that name is never followed. */
function createAfresh(file: string, mode: number): number {
  try {
    return fs.openSync(file, 'wx', mode);
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw error;
    fs.unlinkSync(file);
    return fs.openSync(file, 'wx', mode);
  }
}

function keepAccess(file: number, { mode, uid, gid }: fs.Stats): void {
  const attempts = [() => fs.fchownSync(file, uid, gid), () => fs.fchmodSync(file, mode & 0o7777)];
  for (const attempt of attempts) {
    try {
      attempt();
    } catch (error) {
      // Only root may give a file away, and some disks have neither owners nor modes.
      if (!['EPERM', 'ENOTSUP', 'ENOSYS', 'EINVAL'].includes(String(errorCode(error)))) throw error;
    }
  }
}

async function flush({ file }: Job): Promise<void> {
  if (file !== undefined) await flushAndClose(file);
}

function commit(job: Job, reader: Reader): Fault | undefined {
  if (!job.expected) return create(job);
  try {
    const found = reader.startOver().upTo(job.path, job.expected.length);
    if (!found?.equals(job.expected)) return { fault: 'changed' };
  } catch (error) {
    return isMissing(error) ? { fault: 'changed' } : failed(error);
  }
  if (job.text) fs.renameSync(job.staging, job.path);
  else fs.unlinkSync(job.path);
  return undefined;
}

/** A hard link fails if the name is taken, where a rename would overwrite. */
function create(job: Job): Fault | undefined {
  try {
    fs.linkSync(job.staging, job.path);
    removeQuietly(job.staging);
  } catch {
    // Either the name is taken, or this disk has no hard links.
    if (fs.lstatSync(job.path, { throwIfNoEntry: false })) return { fault: 'changed' };
    fs.renameSync(job.staging, job.path);
  }
  return undefined;
}

function removeQuietly(file: string): void {
  try {
    fs.unlinkSync(file);
  } catch {
    // A hidden temp file does no harm, and must not hide the fault that matters.
  }
}
