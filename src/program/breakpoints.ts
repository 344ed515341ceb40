import type { Place } from './problem';
import type { Program } from './program';

export type FileLine = Pick<Place, 'file' | 'line'>;

export function sameLine(a: FileLine, b: FileLine): boolean {
  return a.file === b.file && a.line === b.line;
}

/** The sites at which a run pauses for these breakpoints: those on their very lines. */
export function sitesAt({ sites }: Program, lines: FileLine[]): number[] {
  return sites.flatMap((site, index) =>
    site.isStep && lines.some((line) => sameLine(line, site)) ? index : [],
  );
}

/** The number that a line has after an edit, or null if the edit took the line out. */
export function lineAfterEdit(before: string, after: string, line: number): number | null {
  const [old, fresh] = [before.split('\n'), after.split('\n')];
  const shorter = Math.min(old.length, fresh.length);
  let [above, below] = [0, 0];
  while (above < shorter && old[above] === fresh[above]) above++;
  while (above + below < shorter && old.at(-1 - below) === fresh.at(-1 - below)) below++;
  if (line <= above) return line;
  if (line > old.length - below) return line + fresh.length - old.length;

  const rewritten = fresh.slice(above, fresh.length - below).map((_, at) => above + at + 1);
  const alike = rewritten.filter((other) => fresh[other - 1]!.trim() === old[line - 1]!.trim());
  const candidates = alike.length > 0 ? alike : rewritten;
  return candidates.sort((a, b) => Math.abs(a - line) - Math.abs(b - line))[0] ?? null;
}
