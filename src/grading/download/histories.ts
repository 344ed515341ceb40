import { readHistories } from '../../course/work-archive';
import { MAX_HISTORY_BYTES, type Histories, type WorkHistory } from '../../course/work-history';
import { Allowance, orUnusable } from './allowance';
import type { Entry } from './entries';

/** No score rests on a history, so one that is damaged or too large is left out. */
export async function historiesIn(file: Entry): Promise<Histories> {
  // The limit counts characters, and one can take three bytes.
  const text = await orUnusable(new Allowance(3 * MAX_HISTORY_BYTES).text(file));
  return typeof text === 'string' ? readHistories(text) : {};
}

/** Each version and event once, oldest first, but for those that are `known`. */
export function joinHistories(
  parts: (WorkHistory | undefined)[],
  known: (WorkHistory | undefined)[] = [],
): WorkHistory | undefined {
  function joined<T extends { id: string }>(pick: (history: WorkHistory) => T[]): T[] {
    const itemsOf = (all: typeof parts): T[] => all.flatMap((each) => (each ? pick(each) : []));
    const items = new Map(itemsOf(parts).map((item) => [item.id, item]));
    for (const { id } of itemsOf(known)) items.delete(id);
    return [...items.values()];
  }
  const versions = joined((it) => it.versions).sort((a, b) => a.savedAt - b.savedAt);
  const events = joined((it) => it.events).sort((a, b) => a.at - b.at);
  return versions.length + events.length > 0 ? { versions, events } : undefined;
}
