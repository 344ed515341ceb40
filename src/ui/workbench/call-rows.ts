import { judgeCase } from '../../course/judge-case';
import { casesOf } from '../../course/lesson';
import { isCutShort, problemOf, type Trace } from '../../program/trace';
import { aroundPlace } from './problem-words';
import type { Session } from './session.svelte';

/** A call in the list, with what came of it if it has been made. */
export interface CallRow {
  text: string;
  isHidden: boolean;
  wanted?: string;
  /** Set where the lesson compares what a call prints. */
  wantedOutput?: string;
  returned?: string;
  /** Why nothing was returned. */
  fault?: string;
  output?: string;
  /** Unset also where a help link has left out the lesson's checks. */
  isRight?: boolean;
}

function faultOf({ ending, returned }: Trace, mainFile: string): string | undefined {
  if (returned) return undefined;
  const problem = problemOf(ending);
  if (problem) {
    return aroundPlace(problem, mainFile).join('');
  }
  return ending.kind === 'needs-input' ? 'It is waiting for a typed line.' : 'It was stopped.';
}

export function callRowsOf({ shelf, shown, callTraces, workspace }: Session): CallRow[] {
  const { lesson, mainFile } = workspace.activity;
  const cases = lesson ? casesOf(lesson) : [];
  return shelf.choices.flatMap(({ name: text, call, make }) => {
    if (!call) return [];
    const own = cases.filter((each) => each.call?.text === text);
    const listed = lesson?.calls?.shown.find((each) => each.text === text);
    const trace = (text === shelf.picked.name && shown?.trace) || callTraces[text];
    const canJudge = trace && !isCutShort(trace) && own.length > 0;
    return {
      text,
      isHidden: !listed,
      wanted: listed?.result ?? own[0]?.goal.calls?.shown,
      wantedOutput: own.find(({ goal }) => goal.match.includes('output'))?.expected[0]?.text,
      returned: trace?.returned?.shown,
      fault: trace && faultOf(trace, mainFile),
      output: trace?.output,
      isRight: canJudge ? own.every((each) => !judgeCase(make(), trace, each)) : undefined,
    };
  });
}
