// A lesson's pictures are published inside it, each as a data: address, so that none is ever fetched.
import { fencesIn } from './fences';
import type { Files } from './lesson-source';
import { pictureNameOf } from './picture-name';

export const MAX_PICTURE_BYTES = 500_000;
const MAX_LESSON_BYTES = 2_000_000;

/** How a file of each type starts. Its ending is not asked, since people rename pictures. */
const SIGNATURES: Record<string, RegExp> = {
  png: /^\x89PNG/,
  jpeg: /^\xff\xd8\xff/,
  gif: /^GIF8/,
  webp: /^RIFF[^]{4}WEBP/,
  'svg+xml': /^(\xef\xbb\xbf)?\s*(?=<)[^]*<svg[\s>]/,
};

export const PICTURE_ENDINGS = ['.png', '.jpg', '.jpeg', '.gif', '.webp', '.svg'];
/** All that a published picture may be. */
export const PICTURE_ADDRESS = /^data:image\/(png|jpeg|gif|webp|svg\+xml);base64,[A-Za-z\d+/=]*$/;

const CODE_SPAN = /(?<![`\\])(`+)(?!`)(?:[^\n]|\n(?!\n))+?(?<!`)\1(?!`)/;
const PICTURE =
  /(?<!\\)!\[(?<alt>(?:\\.|\[[^[\]]*\]|[^[\]\\])*)\]\(\s*(?:<(?<spaced>[^<>\n]*)>|(?<plain>(?:\([^\s()]*\)|[^\s()])*))(?:\s+(?:"[^"]*"|'[^']*'))?\s*\)/;
const PIECE = new RegExp(`${CODE_SPAN.source}|${PICTURE.source}`, 'g');

function picturesNamedIn(text: string): { name: string; alt: string }[] {
  const prose = fencesIn(text).reduceRight(
    (rest, { start, end }) => rest.slice(0, start) + rest.slice(end),
    text,
  );
  return [...prose.matchAll(PIECE)].flatMap(({ groups }) => {
    const { alt, spaced, plain = '' } = groups!;
    return alt === undefined ? [] : { name: pictureNameOf(spaced ?? plain), alt: alt.trim() };
  });
}

const typeOf = (bytes: string): string | undefined =>
  Object.keys(SIGNATURES).find((type) => SIGNATURES[type]!.test(bytes));

export function isPictureFile(name: string): boolean {
  return PICTURE_ENDINGS.some((ending) => name.toLowerCase().endsWith(ending));
}

/** Why this file cannot be a picture, if it cannot. `bytes` has a character for each byte. */
export function faultOfPicture(name: string, bytes: string): string | null {
  if (isPictureFile(name) && bytes.length > MAX_PICTURE_BYTES)
    return `The picture ${name} is over the limit of 500 kB. Make it smaller.`;
  const type = isPictureFile(name) && typeOf(bytes);
  if (!type) return `${name} is not a PNG, JPEG, GIF, WebP or SVG picture. Save it as one.`;
  return type === 'svg+xml' && !bytes.includes('http://www.w3.org/2000/svg')
    ? `Browsers do not show ${name}. Add xmlns="http://www.w3.org/2000/svg" to its <svg> tag.`
    : null;
}

export interface Pictures {
  /** Addresses by name, of those that the texts name and that can be shown. */
  shown: Record<string, string>;
  /** A sentence for each of the others. They do not keep a lesson from being published. */
  faults: string[];
}

export function picturesFor(texts: string[], files: Files): Pictures {
  const shown = new Map<string, string>();
  const faults = new Set<string>();
  let total = 0;
  for (const { name, alt } of texts.flatMap(picturesNamedIn)) {
    const path = Object.keys(files).find((each) => each.normalize() === name);
    const bytes = path === undefined ? null : files[path]!;
    const fault =
      bytes === null
        ? `The picture ${name} is not in the lesson's folder. Put it there, and name it as in ![What it shows](reef.png).`
        : alt
          ? faultOfPicture(name, bytes)
          : `The picture ${name} needs alternative text, for those who cannot see it: ![What it shows](${name}).`;
    if (fault) faults.add(fault);
    if (fault || bytes === null || shown.has(name)) continue;
    total += bytes.length;
    if (total > MAX_LESSON_BYTES)
      faults.add(`With ${name}, the lesson's pictures are over the limit of 2 MB in all.`);
    else shown.set(name, `data:image/${typeOf(bytes)};base64,${btoa(bytes)}`);
  }
  return { shown: Object.fromEntries(shown), faults: [...faults] };
}

/** A name that needs no escaping in Markdown, and that takes the place of no other file. */
export function nameForPicture(given: string, bytes: string, files: Files): string {
  const plain = given
    .normalize()
    .replace(/[^\p{L}\p{M}\d._-]+/gu, '-')
    .replace(/^\./, '');
  const isTaken = (name: string): boolean =>
    Object.entries(files).some(
      ([path, own]) =>
        path.toLowerCase() === name.toLowerCase() && (path !== name || own !== bytes),
    );
  let name = plain;
  for (let count = 2; isTaken(name); count++) name = plain.replace(/\.?\w+$/, `-${count}$&`);
  return name;
}

export function markdownOfPicture(name: string, alt: string): string {
  return `![${alt.trim().replace(/[\\[\]`*_<]/g, '\\$&')}](${name})`;
}
