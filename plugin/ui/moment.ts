// A moment, in the device's own time and spelling.
import type { Instant } from '../../bridge/core';

export function formatMoment(instant: Instant | number): string {
  const [then, yesterday] = [new Date(instant), new Date()];
  const time = then.toLocaleTimeString(undefined, { timeStyle: 'short' });
  if (then.toDateString() === new Date().toDateString()) return `Today, ${time}`;
  yesterday.setDate(yesterday.getDate() - 1);
  if (then.toDateString() === yesterday.toDateString()) return `Yesterday, ${time}`;
  return `${then.toLocaleDateString(undefined, { dateStyle: 'medium' })}, ${time}`;
}
