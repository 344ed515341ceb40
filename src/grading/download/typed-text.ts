import { compile } from 'html-to-text';
import { DEFAULT_LANGUAGE, LANGUAGES } from '../../languages';
import type { Language } from '../../languages/language';
import type { OwnFile } from './file-names';

const ONE_LINE = { leadingLineBreaks: 1, trailingLineBreaks: 1 };

/** A platform's editor makes a paragraph of each line. Canvas heads its page with the student's name. */
const fromHtml = compile({
  wordwrap: false,
  selectors: [
    { selector: 'h1', format: 'skip' },
    { selector: 'img', format: 'skip' },
    { selector: 'a', options: { ignoreHref: true } },
    { selector: 'p', options: ONE_LINE },
    { selector: 'pre', options: ONE_LINE },
  ],
});

const RECEIPT_FIELD = /^Submission Field:\n([^]*)\n\nComments:\n/m;

/** Of text that has no file name to tell it. Null if it does not look like a program. */
export function languageOfText(text: string): Language | null {
  if (/\bexport\s+default\b.*[({=]|\bas default\b/.test(text)) return DEFAULT_LANGUAGE;
  return LANGUAGES.find(({ roleOf }) => roleOf(text)) ?? null;
}

/** What a student typed into the platform's own box, out of the file that the platform put it in. */
export function typedIn(wrapper: NonNullable<OwnFile['wrapper']>, text: string): string {
  const typed =
    wrapper === 'page' ? text : (RECEIPT_FIELD.exec(text.replaceAll('\r', ''))?.[1] ?? '');
  const isHtml = wrapper === 'page' || /^\s*<[a-z!]/i.test(typed);
  return (isHtml ? fromHtml(typed) : typed).replaceAll('\u00a0', ' ');
}
