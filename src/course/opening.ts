// When a unit opens: `2027-01-15`, or `2027-01-15 08:30`. It names no zone, and means the learner's.

const WRITTEN = /^(\d{4})-(\d\d?)-(\d\d?)(?:(?:T| +)(\d\d?):(\d\d)(?::00)?)?$/;

/** In the form above, or null if it is not a day and a time that exist. */
export function readOpening(written: string): string | null {
  const [, year, month, day, hour, minute] = WRITTEN.exec(written.trim()) ?? [];
  if (!year) return null;
  const date = `${year}-${month!.padStart(2, '0')}-${day!.padStart(2, '0')}`;
  const time = `${(hour ?? '').padStart(2, '0')}:${minute ?? '00'}`;
  // Date takes 30 February for a day in March.
  const exists = new Date(`${date}T${time}Z`).toJSON()?.startsWith(`${date}T${time}`);
  return exists ? (hour ? `${date} ${time}` : date) : null;
}

function momentOf(opens: string): Date {
  const [date, time = '00:00'] = opens.split(' ');
  // Without a time, Date would take the day to start in Greenwich.
  return new Date(`${date}T${time}`);
}

/** `now` is in milliseconds. */
export function hasOpened(opens: string, now: number): boolean {
  return momentOf(opens).getTime() <= now;
}

/** Such as `Friday 15 January 2027 at 08:30`. */
export function describeOpening(opens: string): string {
  const day = momentOf(opens).toLocaleDateString('en-GB', { dateStyle: 'full' }).replace(',', '');
  return [day, ...opens.split(' ').slice(1)].join(' at ');
}
