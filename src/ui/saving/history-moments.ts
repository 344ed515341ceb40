import type { Files } from '../../course/lesson-source';
import type { PastVersion, WorkEvent, WorkHistory } from '../../course/work-history';
import { plural } from '../../program/problem';

/** One stop on the timeline: a version, or an event with the code that it was about. */
export interface Moment {
  at: number;
  event?: WorkEvent;
  version?: PastVersion;
  /** What `version` is compared with. Unset for the first, and where the code did not change. */
  before?: PastVersion;
}

export interface ShownLine {
  text: string;
  change?: 'added' | 'removed';
}

/** Above this many pairs of lines, only which lines came and went is worked out, and not where. */
const MOST_PAIRS = 1_000_000;

/** Oldest first. A paste is shown with the version that it led to. */
export function momentsOf({ versions, events }: WorkHistory): Moment[] {
  const changeTo = (index: number): Pick<Moment, 'version' | 'before'> => ({
    version: versions[index],
    before: versions[index - 1],
  });
  const ofEvent = (event: WorkEvent): Moment => {
    const last = versions.findLastIndex(({ savedAt }) => savedAt <= event.at);
    const hasResult = event.kind === 'paste' && last + 1 < versions.length;
    return {
      at: event.at,
      event,
      ...(hasResult ? changeTo(last + 1) : { version: versions[last] }),
    };
  };
  return [
    ...versions.map(({ savedAt }, index) => ({ at: savedAt, ...changeTo(index) })),
    ...events.map(ofEvent),
  ].sort((a, b) => a.at - b.at);
}

export function describeMoment({ event, version }: Moment): string {
  switch (event?.kind) {
    case undefined:
      return version?.passed ? 'Saved the code that passed' : 'Saved';
    case 'check':
      return `Check: ${event.passed ? 'passed' : 'not passed'}, ${event.score} out of 100`;
    case 'hint':
      return `Opened hint ${event.number}`;
    case 'paste':
      return `Pasted or opened ${plural(event.lines, 'line')} (${plural(event.characters, 'character')})`;
  }
}

/** The lines of `after`, with those that only `before` had in their places. */
export function compareLines(before: string[], after: string[]): ShownLine[] {
  if (before.length * after.length > MOST_PAIRS) {
    const [had, has] = [new Set(before), new Set(after)];
    return [
      ...before.flatMap((text): ShownLine[] =>
        has.has(text) ? [] : [{ text, change: 'removed' }],
      ),
      ...after.map((text): ShownLine => (had.has(text) ? { text } : { text, change: 'added' })),
    ];
  }
  // How many lines the two have in common, from each pair of places to their ends.
  const common = Array.from({ length: before.length + 1 }, () => new Uint16Array(after.length + 1));
  for (let old = before.length - 1; old >= 0; old--)
    for (let now = after.length - 1; now >= 0; now--)
      common[old]![now] =
        before[old] === after[now]
          ? common[old + 1]![now + 1]! + 1
          : Math.max(common[old + 1]![now]!, common[old]![now + 1]!);
  const lines: ShownLine[] = [];
  for (let [old, now] = [0, 0]; old < before.length || now < after.length;) {
    if (before[old] === after[now]) {
      lines.push({ text: after[now++]! });
      old++;
    } else if (old < before.length && common[old + 1]![now]! >= (common[old]![now + 1] ?? 0)) {
      lines.push({ text: before[old++]!, change: 'removed' });
    } else lines.push({ text: after[now++]!, change: 'added' });
  }
  return lines;
}

/** Each file of a moment, those that changed first. */
export function filesAt({
  version,
  before = version,
}: Moment): { name: string; lines: ShownLine[] }[] {
  const linesOf = (files: Files, name: string): string[] =>
    Object.hasOwn(files, name) ? files[name]!.replace(/\n$/, '').split('\n') : [];
  const [old, now] = [before?.files ?? {}, version?.files ?? {}];
  return Object.keys({ ...now, ...old })
    .sort((a, b) => Number(old[a] === now[a]) - Number(old[b] === now[b]))
    .map((name) => ({ name, lines: compareLines(linesOf(old, name), linesOf(now, name)) }));
}
