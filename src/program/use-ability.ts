import { ABILITIES, notOffered, type AbilityName } from './abilities';
import { ArgumentError, type Ability, type AbilityResult } from './ability';
import type { Recorder } from './recorder';

/** A call that is not allowed ends the run. `written` is the name in the program's language. */
export function useAbility(
  recorder: Recorder,
  offered: readonly AbilityName[],
  { name, written }: { name: AbilityName; written: string },
  args: unknown[],
): AbilityResult {
  if (!offered.includes(name)) {
    const cause = { kind: 'not-offered', name: written } as const;
    return void recorder.end({ kind: 'refused', message: notOffered(written), cause });
  }
  try {
    return (ABILITIES[name] as Ability).run(recorder, ...args);
  } catch (error) {
    if (!(error instanceof ArgumentError)) throw error;
    return void recorder.end({ kind: 'refused', message: `maze.${written}() ${error.message}` });
  }
}
