/** Which of `toLocaleDateString`, `toLocaleTimeString` and `toLocaleString` is asking. */
export type DateParts = 'Date' | 'Time' | '';

/**
 * A date in US English, in UTC. Runs inside the sandbox from its own text, so it can use nothing
 * from outside.
 */
export function writeDate(
  date: Date,
  parts: DateParts,
  options: Intl.DateTimeFormatOptions = {},
): string {
  const MONTHS =
    'January February March April May June July August September October November December';
  const DAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday';
  const { hour12 = true, timeZone = 'UTC', ...fields } = options;
  const isField = (key: string): boolean =>
    /^(weekday|year|month|day|hour|minute|second)$/.test(key);
  const missing = timeZone === 'UTC' ? Object.keys(fields).find((key) => !isField(key)) : timeZone;
  if (missing) throw new RangeError(`The option “${missing}” for dates is not available here.`);
  if (isNaN(date.getTime())) return 'Invalid Date';

  const hasDate = fields.weekday ?? fields.year ?? fields.month ?? fields.day;
  const hasTime = fields.hour ?? fields.minute ?? fields.second;
  if (parts === 'Date' ? !hasDate : !parts && !hasDate && !hasTime)
    fields.year = fields.month = fields.day = 'numeric';
  if (parts === 'Time' ? !hasTime : !parts && !hasDate && !hasTime)
    fields.hour = fields.minute = fields.second = 'numeric';

  const join = (between: string, ...texts: (string | undefined)[]): string =>
    texts.filter(Boolean).join(between);
  const number = (value: number, form?: string): string | undefined =>
    form && (form === '2-digit' ? `0${value}`.slice(-2) : String(value));
  const word = (words: string, index: number, form?: string): string | undefined =>
    form && words.split(' ')[index]!.slice(0, { short: 3, narrow: 1 }[form]);

  const year = number(date.getFullYear(), fields.year);
  const day = number(date.getDate(), fields.day);
  const isMonthNamed = /long|short|narrow/.test(fields.month ?? '');
  const calendar = isMonthNamed
    ? join(day ? ', ' : ' ', join(' ', word(MONTHS, date.getMonth(), fields.month), day), year)
    : join('/', number(date.getMonth() + 1, fields.month), day, year);

  const hours = date.getHours();
  const clock = join(
    ':',
    hour12 ? number(hours % 12 || 12, fields.hour) : number(hours, fields.hour && '2-digit'),
    number(
      date.getMinutes(),
      fields.minute && (fields.hour || fields.second ? '2-digit' : 'numeric'),
    ),
    number(date.getSeconds(), fields.second && (fields.minute ? '2-digit' : 'numeric')),
  );
  const half = fields.hour && hour12 ? (hours < 12 ? 'AM' : 'PM') : '';
  const weekday = word(DAYS, date.getDay(), fields.weekday);
  const beforeTime = fields.month === 'long' ? ' at ' : calendar ? ', ' : ' ';
  return join(beforeTime, join(', ', weekday, calendar), join(' ', clock, half));
}
