// Registers recovery, undo, stopping to track, and the vault check.
import type PaleePlugin from '../main';
import { registerCheck } from './check';
import { registerRecovery } from './recovery';
import { registerUndo } from './undo';
import { registerUntrack } from './untrack';

export { openCheck } from './check';

export function registerSafety(plugin: PaleePlugin): void {
  registerRecovery(plugin);
  registerUndo(plugin);
  registerUntrack(plugin);
  registerCheck(plugin);
}
