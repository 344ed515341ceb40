import { DEFAULT_LANGUAGE } from '../languages';
import type { HeaderMistake } from './mistake';
import { withoutDate } from './written-date';

const REMINDER = /^(TODO|FIXME)\b/;
const LABELLED_DATE = /\bdate *[:=-] *(?!\p{L}+:)[\p{L}\p{N}]/iu;
const WORD = /[^\s,;|，、；]*[\p{L}\d][^\s,;|，、；]*/gu;

/**
 * Finds what is missing from the comment at the top, or null. A machine cannot tell a name from a
 * course, so any wording passes that has a word for each field, and a date where one is asked.
 */
export function checkHeader(
  text: string,
  starter: string,
  fields: string[],
  language = DEFAULT_LANGUAGE,
): HeaderMistake | null {
  const template = language.openingComment(starter);
  const lines = language.openingComment(text);
  const own = lines.filter((line) => !template.includes(line) && !REMINDER.test(line));
  const hasLabel = (line: string, field: string): boolean =>
    line.toLowerCase().startsWith(`${field.toLowerCase()}:`);
  const filled = fields.filter((field) =>
    own.some((line) => hasLabel(line, field) && line.length > field.length + 1),
  );
  const unfilled = fields.filter((field) => !filled.includes(field));
  if (unfilled.length === 0) return null;

  const ask = (missing: string[]): HeaderMistake => ({ kind: 'header', missing });
  const isLabel = (line = ':'): boolean => /^\p{L}*:/u.test(line);
  const blank = unfilled.filter((field) =>
    lines.some((line, at) => hasLabel(line, field) && isLabel(lines[at + 1])),
  );
  // Someone who wrote their own comment above the template need not fill that in as well.
  if (blank.length > 0 && isLabel(lines[0])) return ask(blank);
  const countWords = (comment: string): number =>
    comment.replace(/\p{L}+:/gu, '').match(WORD)?.length ?? 0;
  const comment = own.join('\n');
  const dateField = unfilled.find((field) => /date/i.test(field));
  if (!dateField) return countWords(comment) < fields.length ? ask(unfilled) : null;
  // After its label, even in the middle of a line, a date may be written in any way.
  const rest = withoutDate(comment) ?? (LABELLED_DATE.test(comment) ? comment : null);
  if (rest !== null && countWords(rest) >= fields.length - 1) return null;
  return { ...ask(unfilled), example: { field: dateField, lineComment: language.lineComment } };
}
