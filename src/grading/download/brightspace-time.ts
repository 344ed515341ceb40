/** Brightspace writes the month in the language of the teacher who downloads. */
const LANGUAGES = ['en', 'fr', 'es', 'pt', 'nl', 'de', 'sv', 'da', 'it'];

let monthNames: string[][] | undefined;

/** From 1. Null unless the word, whole or cut short, can only be one month. */
function monthOf(word: string): number | null {
  monthNames ??= Array.from({ length: 12 }, (_, month) =>
    LANGUAGES.map((language) =>
      new Date(2000, month, 15).toLocaleString(language, { month: 'long' }).toLowerCase(),
    ),
  );
  const [month, other] = monthNames.flatMap((names, index) =>
    names.some((name) => name.startsWith(word.toLowerCase())) ? index + 1 : [],
  );
  return other ? null : (month ?? null);
}

const DAY = String.raw`(?:(\p{L}{3,})\.? (\d\d?)|(\d\d?)\.? (?:de )?(\p{L}{3,})\.?)(?:,| de)? (\d{4})`;
/** A file's name cannot hold the colon, so 2:03 is `203`. */
const CLOCK = String.raw`(\d\d?)[:_.]?([0-5]\d)(?: ?([ap])\.?m\.?)?`;
const TIME = new RegExp(`^${DAY},? ${CLOCK}$`, 'iu');

/** `Oct 5, 2026 203 PM` or `5 oktober 2026 1403` as `2026-10-05T14:03:00`. Null for any other form. */
export function readBrightspaceTime(text: string): string | null {
  const match = TIME.exec(text.replace(/\s+/g, ' '));
  if (!match) return null;
  const [, monthFirst, daySecond, dayFirst, monthSecond, year, clockHour, minute, half] = match;
  const month = monthOf(monthFirst ?? monthSecond!);
  if (!month) return null;
  const hour = half ? (Number(clockHour) % 12) + (/p/i.test(half) ? 12 : 0) : clockHour;
  const pad = (number: unknown): string => String(number).padStart(2, '0');
  return `${year}-${pad(month)}-${pad(dayFirst ?? daySecond)}T${pad(hour)}:${minute}:00`;
}
