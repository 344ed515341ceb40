import type { Language } from '../../languages/language';

export interface Token {
  text: string;
  kind?: 'comment' | 'text' | 'number' | 'keyword';
}

const KEYWORDS: Record<Language['id'], string> = {
  typescript:
    'break case catch class const continue default do else export extends false for from function if import in interface let new null of return switch this throw true try type undefined while',
  python:
    'False None True and as break case class continue def elif else except for from if import in is lambda match not or pass raise return try while',
};

/** Enough to colour a short program line by line, without loading an editor. */
export function tokensOf(line: string, { id, lineComment }: Language): Token[] {
  const pattern = new RegExp(
    [
      `(?<comment>${lineComment}.*)`,
      /(?<text>(?<quote>['"`])(?:\\.|[^\\])*?\k<quote>)/.source,
      /(?<number>\d[\d.]*)/.source,
      `(?<keyword>(?<!\\.)(?:${KEYWORDS[id].replaceAll(' ', '|')})\\b)`,
      /\w+|\s+|./.source,
    ].join('|'),
    'g',
  );
  return Array.from(line.matchAll(pattern), ({ 0: text, groups }) => ({
    text,
    kind: (['comment', 'text', 'number', 'keyword'] as const).find((kind) => groups![kind]),
  }));
}
