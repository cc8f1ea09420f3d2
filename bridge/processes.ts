// Whether another process of this device is alive. Node's modules are passed in, since a phone has none.

export interface System {
  kill(pid: number, signal: 0): unknown;
  /** In seconds. */
  uptime(): number;
}

export function errorCode(error: unknown): unknown {
  return typeof error === 'object' && error !== null && 'code' in error ? error.code : undefined;
}

/** A sign of life from before the last boot is not that process's, whoever has its id now. */
export function isRunning(system: System, pid: number, ageMillis: number): boolean {
  if (ageMillis > system.uptime() * 1000) return false;
  try {
    system.kill(pid, 0);
    return true;
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}
