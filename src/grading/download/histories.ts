import { z } from '../../course/read-yaml';
import type { WorkHistory } from '../../course/work-history';
import { Allowance } from './allowance';
import type { Entry } from './entries';

const MAX_HISTORY_BYTES = 10_000_000;

const event = z.object({ id: z.string(), at: z.number() });
export const workHistory: z.ZodType<WorkHistory> = z.object({
  versions: z.array(
    z.object({
      id: z.string(),
      savedAt: z.number(),
      files: z.record(z.string(), z.string()),
      passed: z.boolean().optional(),
    }),
  ),
  events: z.array(
    z.discriminatedUnion('kind', [
      event.extend({ kind: z.literal('check'), passed: z.boolean(), score: z.number() }),
      event.extend({ kind: z.literal('hint'), number: z.number() }),
      event.extend({ kind: z.literal('paste'), characters: z.number(), lines: z.number() }),
    ]),
  ),
});

/** By workspace. No score rests on a history, so one that is damaged or too large is left out. */
export async function readHistories(file: Entry): Promise<Map<string, WorkHistory>> {
  try {
    const all: unknown = JSON.parse(await new Allowance(MAX_HISTORY_BYTES).text(file));
    return new Map(
      Object.entries(all as object).flatMap(([workspace, history]) => {
        const { data } = workHistory.safeParse(history);
        return data ? [[workspace, data] as const] : [];
      }),
    );
  } catch {
    return new Map();
  }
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
