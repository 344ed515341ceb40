const LANGUAGES =
  'en ar bg ca cs da de el es et fa fi fr he hi hr hu id it lt lv nb nl pl pt ro ru sk sl sr sv th tr uk vi';
const TERMS = ['sept', 'spring', 'summer', 'fall', 'autumn', 'winter', 'week', 'term', 'semester'];

/** The names of months and weekdays, long and short, as they are written beside a day's number. */
function calendarWords(): string[] {
  const words = LANGUAGES.split(' ').flatMap((language) =>
    (['long', 'short'] as const).flatMap((month) => {
      const options = { month, weekday: 'long', day: 'numeric', calendar: 'gregory' } as const;
      const format = new Intl.DateTimeFormat(language, options);
      // The 15th of each month of a year falls on every weekday at least once.
      return Array.from({ length: 12 }, (_, index) =>
        format.formatToParts(new Date(2001, index, 15)),
      ).flat();
    }),
  );
  const names = words
    .filter(({ type }) => type === 'month' || type === 'weekday')
    .map(({ value }) => value.replace(/[^\p{L}\p{M} -]/gu, '').trim());
  return [...new Set([...names, ...TERMS])].filter((name) => name.length > 2);
}

function datePattern(): RegExp {
  const name = `(?<!\\p{L})(?:${calendarWords().join('|')})(?!\\p{L})`;
  const day = String.raw`\d{1,2}(?:st|nd|rd|th|er|º)?`;
  const gap = String.raw`[ .,/'’-]*(?:(?:of|the|de) )?`;
  const year = String.raw`(?:19|20)\d\d`;
  const forms = [
    `(?:${day}${gap}${name}|${name}${gap}${day})(?:${gap}${year})?`,
    String.raw`\d{1,4}(?:[/._–-]\d{1,4}){1,2}`,
    String.raw`\d{1,2}[ .]+\d{1,2}[ .]+\d{2,4}`,
    String.raw`\d{1,2} ?[月월]`,
    String.raw`\d{6}|\d{8}`,
    `(?:${name}${gap})?${year}`,
  ];
  return new RegExp(String.raw`(?<!\d)(?:${forms.join('|')})(?!\d)`, 'iu');
}

let pattern: RegExp | undefined;

/** The text with its first date cut out, or null if it has none. A lone number is no date. */
export function withoutDate(text: string): string | null {
  pattern ??= datePattern();
  return pattern.test(text) ? text.replace(pattern, ' ') : null;
}
