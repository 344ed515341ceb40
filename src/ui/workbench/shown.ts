import type { Replay } from '../../course/verdict';
import type { Place } from '../../program/problem';
import type { Program, Source } from '../../program/program';
import type { Setting } from '../../program/job';
import { isCutShort, type Trace } from '../../program/trace';

/** A run that is on view. */
export interface Shown {
  source: Source;
  program: Program;
  setting: Setting;
  trace: Trace;
  /** Set if it is one of Check's runs. */
  replay?: Replay;
  blamed?: Place;
}

/** With it, a run that was cut short goes no further the next time than it did. */
export function settingToRepeat({ setting, trace }: Shown): Setting {
  if (!isCutShort(trace)) return setting;
  return { ...setting, budget: { ...setting.budget, work: trace.work } };
}
