// Moodle takes a comment as HTML, and replaces the old one with it. Its next worksheet may have the
// comment without its tags, so our part is marked in words, and sealed so that an edit shows.

const START = "Feedback from Dory's Maze";
const OUR_PART = new RegExp(
  `(?:<pre[^>]*>)?${START}((?:(?!${START})[^])*?)End of feedback ([\\da-z]+)\\.(?:</pre>)?`,
  'g',
);

/** Of letters and digits alone, which stay the same however Moodle rewrites the rest. */
function sealOf(html: string): string {
  const letters = html
    .replace(/&#(\d{1,6});/g, (_, code: string) => String.fromCodePoint(Number(code)))
    .replace(/&(amp|lt|gt|quot|nbsp);|[^\p{L}\p{N}]/gu, '')
    .normalize();
  let hash = 0;
  for (const letter of letters) hash = (hash * 31 + letter.codePointAt(0)!) % 36 ** 5;
  return hash.toString(36);
}

/**
 * The comment that is there, and then the feedback. Earlier feedback is taken out, unless the
 * teacher has edited it. A letter that the sheet `canHold` not is written by its number.
 */
export function withFeedback(
  comment: string,
  feedback: string,
  canHold: (letter: string) => boolean,
): string {
  const kept = comment
    .replace(OUR_PART, (part, text: string, seal: string) => (sealOf(text) === seal ? '' : part))
    .trim();
  const html = feedback.replace(/[<>&]|\P{ASCII}/gu, (letter) =>
    /[<>&]/.test(letter) || !canHold(letter) ? `&#${letter.codePointAt(0)};` : letter,
  );
  const ours = `<pre style="white-space: pre-wrap">${START}\n\n${html}\nEnd of feedback ${sealOf(html)}.</pre>`;
  return kept ? `${kept}\n${ours}` : ours;
}
