import { micromark } from 'micromark';
import { gfmTable, gfmTableHtml } from 'micromark-extension-gfm-table';
import { fencesIn } from '../../course/fences';
import { pictureNameOf } from '../../course/picture-name';

/** Markdown's own HTML is escaped, so each of these is a picture as micromark writes one. */
const IMAGE = /<img src="([^"]*)" alt="([^"]*)"[^>]*>/g;
/** A span that fits a phone's line. An escaped character counts as one. */
const SHORT_CODE = /(?<!<pre>)<code>(?=(?:&\w+;|[^<&\n]){1,30}<)/g;

/**
 * Safe to put in a page. The code of each fenced block has the class `language-N`, where N is its
 * place in `fencesIn`. Any picture but the lesson's own becomes a link: fetching it would tell
 * another host who reads the lesson.
 */
export function htmlOf(text: string, pictures: Record<string, string> = {}): string {
  const numbered = fencesIn(text).reduceRight(
    (rest, { wordsAt }, index) => `${rest.slice(0, wordsAt)}${index} ${rest.slice(wordsAt)}`,
    text,
  );
  return micromark(numbered, { extensions: [gfmTable()], htmlExtensions: [gfmTableHtml()] })
    .replace(SHORT_CODE, '<code class="short">')
    .replaceAll('<code', '<code translate="no"')
    .replace(IMAGE, (_, address: string, alt: string) => {
      const name = pictureNameOf(address.replaceAll('&amp;', '&'));
      if (Object.hasOwn(pictures, name)) return `<img src="${pictures[name]}" alt="${alt}">`;
      return /^https?:/i.test(address) ? `<a href="${address}">${alt || address}</a>` : alt;
    });
}
