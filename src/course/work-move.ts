// Taking work that was done under the wrong name out of that learner's.
import { bestOf, type Progress } from './progress';
import { UNDATED } from './undated';
import type { LoggedEvent } from './work-history';

/** Typing saves a version every two minutes, so a longer pause may be a change of person. */
const PAUSE_MS = 4 * 60_000;

/** Cuts what was done, newest first, at each pause and where the present sitting began. */
export function stretchesOf<Done extends { at: number }>(
  all: Done[],
  sittingSince: number,
): Done[][] {
  const stretches: Done[][] = [];
  for (const done of all.filter(({ at }) => at > UNDATED).sort((a, b) => b.at - a.at)) {
    const later = stretches.at(-1)?.at(-1);
    const isCut =
      !later ||
      later.at - done.at > PAUSE_MS ||
      (later.at >= sittingSince && done.at < sittingSince);
    if (isCut) stretches.push([done]);
    else stretches.at(-1)!.push(done);
  }
  return stretches;
}

/** The lesson whose answer a workspace is, in whichever language. */
export function lessonOfWorkspace(workspace: string): string | undefined {
  return /^(?:python\/)?lesson\/(.+)$/s.exec(workspace)?.[1];
}

type Check = LoggedEvent & { kind: 'check' };

/** The best result after these Checks, oldest first, and the Checks with what came before each. */
export function replayChecks(
  lesson: string,
  start: Progress | undefined,
  checks: Check[],
): { result: Progress | undefined; checks: Check[] } {
  let result = start;
  const replayed = checks.map((check) => {
    const before = result;
    result = bestOf({ lesson, passed: check.passed, bestScore: check.score }, before);
    return { ...check, before };
  });
  return { result, checks: replayed };
}

/**
 * One lesson's result as it would be if the `moved` Checks had never been made, and the Checks that
 * stay. `checks` is all of them, oldest first.
 */
export function withoutChecks(
  now: Progress,
  checks: Check[],
  moved: Check[],
): { result: Progress | undefined; checks: Check[] } {
  const { lesson } = now;
  const first = checks.indexOf(moved[0]!);
  const start = replayChecks(lesson, moved[0]!.before, checks.slice(0, first)).result;
  const later = checks.slice(first);
  // What no Check accounts for came from a file, and stays.
  const checked = replayChecks(lesson, start, later).result!;
  const isFromElsewhere = now.bestScore > checked.bestScore || (now.passed && !checked.passed);
  const staying = later.filter((check) => !moved.includes(check));
  return replayChecks(lesson, isFromElsewhere ? now : start, staying);
}
