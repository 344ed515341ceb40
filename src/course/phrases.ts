/** Scripts that put no space between words or, as Korean does, none before a word's ending. */
const SCRIPTS = ['Han', 'Hiragana', 'Katakana', 'Hangul', 'Thai', 'Lao', 'Khmer', 'Myanmar'];
/** The sign for a long vowel in Japanese belongs to no one script. */
const UNSPACED = `[${SCRIPTS.map((script) => `\\p{Script=${script}}`).join('')}ー]`;
const LETTER = '[\\p{L}\\p{M}\\p{N}\\p{Pc}\\p{Join_Control}]';

const between = (before: string, after = before): string => `(?<=${before})(?=${after})`;
const IN_A_WORD = `${between(`(?!${UNSPACED})${LETTER}`)}|${between(LETTER, '\\p{M}')}`;
const IN_AN_UNSPACED_RUN = between(`(?=${UNSPACED})${LETTER}`);

function patternFor(phrases: string[], neverEndsAt: string): RegExp {
  const choices = phrases
    .flatMap((phrase) => [phrase, phrase.normalize('NFC'), phrase.normalize('NFD')])
    .sort((a, b) => b.length - a.length)
    .map((phrase) => phrase.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  const choice = `(?:${[...new Set(choices)].join('|')})`;
  return new RegExp(`(?=${choice})(?!${neverEndsAt})${choice}(?!${neverEndsAt})`, 'gu');
}

/** Grading a class asks for each list's patterns thousands of times. */
const patterns = new WeakMap<string[], [apart: RegExp, runIn: RegExp]>();

/**
 * Finds these phrases as whole words. In a script without spaces nothing shows where a word ends,
 * so the solution's text decides: a phrase must stand apart, unless the solution runs it into others.
 */
export function phrasePattern(phrases: string[], solutionText: string): RegExp {
  if (!patterns.has(phrases)) {
    const apart = patternFor(phrases, `${IN_A_WORD}|${IN_AN_UNSPACED_RUN}`);
    patterns.set(phrases, [apart, patternFor(phrases, IN_A_WORD)]);
  }
  const [apart, runIn] = patterns.get(phrases)!;
  const count = (pattern: RegExp): number => solutionText.match(pattern)?.length ?? 0;
  return count(runIn) > count(apart) ? runIn : apart;
}
