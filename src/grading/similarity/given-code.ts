import type { Lesson } from '../../course/lesson';

const CODE_BLOCK = /^[ \t]*(```+|~~~+).*\n([^]*?)^[ \t]*\1/gm;

/** What any student may take: the starter, and the examples in the lesson's text and hints. */
export function givenCode({
  starter,
  text,
  hints,
}: Pick<Lesson, 'starter' | 'text' | 'hints'>): string[] {
  const blocks = [text, ...hints].flatMap((markdown) => [...markdown.matchAll(CODE_BLOCK)]);
  return [...Object.values(starter), ...blocks.map((block) => block[2]!)];
}
