import { directionOfLetter } from '../engine/moves';
import type { Direction } from '../maze/maze';
import type { Place } from '../program/problem';
import type { Program, Source } from '../program/program';
import { eventAt, type Trace } from '../program/trace';
import type { Difference } from './difference';
import type { RubricLine } from './lesson';
import { spellsOut } from './near-miss';
import type { Mismatch } from './target';

export interface ProgramLine {
  line: number;
  /** Its file, unless that is the main one. */
  helper?: string;
}

/** What can be said about the lines behind a difference. */
export type BlameNote =
  | { kind: 'tries'; tries: (ProgramLine & { way: Direction })[] }
  | ({ kind: 'misspelt' } & ProgramLine)
  | ({ kind: 'happened' } & ProgramLine)
  /** `by` is null if no line changed the first thing that differs from the target. */
  | { kind: 'last-change'; first: Mismatch; by: ProgramLine | null };

interface Blame {
  note?: BlameNote;
  /** The line to show in red. */
  place?: Place;
}

interface Evidence {
  source: Source;
  program: Program;
  trace: Trace;
  rubric: RubricLine[];
}

function solutionPrints(rubric: RubricLine[], line: string): boolean {
  const replies = rubric.flatMap(({ cases }) => cases.flatMap(({ expected }) => expected));
  return replies.some(({ text }) => text.split('\n').includes(line));
}

/**
 * A right line does the wrong thing when a wrong condition leads to it, or when the line before it
 * is missing. So only a line that threw, or that holds a misspelt text, is blamed. Others are named.
 */
export function blameFor(
  { mistake, event, tries = [], nearMiss, lastChange }: Difference,
  { source, program, trace, rubric }: Evidence,
): Blame {
  if (mistake.kind === 'crash') return { place: mistake.problem };
  const siteOf = (index: number): Place => program.sites[eventAt(trace, index).site]!;
  const lineOf = ({ file, line }: Place): ProgramLine =>
    file === source.entry ? { line } : { line, helper: file };
  if (mistake.kind === 'wrong-world') {
    const by = lastChange === undefined ? null : lineOf(siteOf(lastChange));
    return { note: { kind: 'last-change', first: mistake.first, by } };
  }

  const distinct = new Map<string, ProgramLine & { way: Direction }>();
  for (const index of tries) {
    const way = directionOfLetter(trace.moves[eventAt(trace, index).value]!);
    const site = siteOf(index);
    distinct.set(`${way} ${site.line} ${site.file}`, { way, ...lineOf(site) });
  }
  if (distinct.size > 1) return { note: { kind: 'tries', tries: [...distinct.values()] } };
  if (event === undefined) return {};

  const place = siteOf(event);
  const text = source.files[place.file]?.split(/\r\n?|\n/)[place.line - 1] ?? '';
  return nearMiss && spellsOut(text, nearMiss) && !solutionPrints(rubric, nearMiss.got)
    ? { note: { kind: 'misspelt', ...lineOf(place) }, place }
    : { note: { kind: 'happened', ...lineOf(place) } };
}
