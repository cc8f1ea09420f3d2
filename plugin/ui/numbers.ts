// Numbers in labels, grouped as the core's messages group them.
export function formatNumber(number: number): string {
  return number.toLocaleString('en-US');
}

/** `1 note`, `1,200 notes`. */
export function count(number: number, noun: string): string {
  return `${formatNumber(number)} ${noun}${number === 1 ? '' : 's'}`;
}
