// Days as the reader writes them.

/** Gives a function that writes `2027-01-09` in the reader's own way. */
export function dayNamer(format: Intl.DateTimeFormatOptions): (day: string) => string {
  const formatter = new Intl.DateTimeFormat(undefined, { ...format, timeZone: 'UTC' });
  return (day) => formatter.format(new Date(`${day}T00:00:00Z`));
}
