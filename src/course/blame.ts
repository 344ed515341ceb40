import { directionOfLetter } from '../maze/maze';
import type { Place } from '../program/problem';
import type { Program, Source } from '../program/program';
import { eventAt, type Trace } from '../program/trace';
import type { Difference } from './difference';
import type { RubricLine } from './lesson';
import { spellsOut } from './near-miss';

/** What can be said about the lines behind a difference. */
interface Blame {
  /** A sentence for the learner, or empty. */
  note: string;
  /** The line to show in red. */
  place?: Place;
}

interface Evidence {
  source: Source;
  program: Program;
  trace: Trace;
  rubric: RubricLine[];
}

const MAX_TRIES_NAMED = 4;

function solutionPrints(rubric: RubricLine[], line: string): boolean {
  const replies = rubric.flatMap(({ cases }) => cases.flatMap(({ expected }) => expected));
  return replies.some(({ text }) => text.split('\n').includes(line));
}

/**
 * A right line does the wrong thing when a wrong condition leads to it, or when the line before it
 * is missing. So only a line that threw, or that holds a misspelt text, is blamed. Others are named.
 */
export function blameFor(
  { error, event, tries = [], nearMiss }: Difference,
  { source, program, trace, rubric }: Evidence,
): Blame {
  if (error) return { note: '', place: error };
  const siteOf = (index: number): Place => program.sites[eventAt(trace, index).site]!;
  const nameOf = ({ file, line }: Place): string =>
    file === source.entry ? `line ${line}` : `line ${line} of ${file}`;

  const named = new Set<string>();
  for (const index of tries) {
    const way = directionOfLetter(trace.moves[eventAt(trace, index).value]!);
    named.add(`${way} on ${nameOf(siteOf(index))}`);
  }
  if (named.size > 1) {
    const shown = [...named].slice(0, MAX_TRIES_NAMED);
    if (named.size > shown.length) shown.push('more');
    return { note: `From that square she tried ${new Intl.ListFormat('en-GB').format(shown)}.` };
  }
  if (event === undefined) return { note: '' };

  const place = siteOf(event);
  const text = source.files[place.file]?.split(/\r\n?|\n/)[place.line - 1] ?? '';
  return nearMiss && spellsOut(text, nearMiss) && !solutionPrints(rubric, nearMiss.got)
    ? { note: `See ${nameOf(place)}.`, place }
    : { note: `That happened on ${nameOf(place)}, but the cause may be on another line.` };
}
