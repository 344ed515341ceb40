import { joinHistories } from '../download/histories';
import { answersIn, keyOf } from '../judge-answers';
import type { Attempt } from './table';

/** The same for the same work. */
export function contentOf(attempt: Pick<Attempt, 'work' | 'alternative'>): string {
  const keys = answersIn(attempt).map((source) => keyOf('', source));
  return keys.length > 0 ? keys.sort().join() : JSON.stringify(attempt.work);
}

const lastSeen = ({ download, repeatedIn }: Attempt): number => repeatedIn ?? download;

/** Where nothing says otherwise, what was added later is later. */
function isBefore(a: Attempt, b: Attempt): boolean {
  if (a.savedAt && b.savedAt && a.savedAt !== b.savedAt) return a.savedAt < b.savedAt;
  if (a.submittedAt && b.submittedAt) return a.submittedAt < b.submittedAt;
  return lastSeen(a) < lastSeen(b);
}

/** Work is on time if it ever was. */
function firstArrivalOf(all: Attempt[]): Pick<Attempt, 'download' | 'late' | 'submittedAt'> {
  return {
    download: Math.min(...all.map(({ download }) => download)),
    late: all.every(({ late }) => late),
    submittedAt: all.flatMap(({ submittedAt }) => submittedAt ?? []).sort()[0] ?? null,
  };
}

/**
 * Oldest first. Each hand-in repeats the lessons before it, so a learner's work that is there already
 * stays one attempt. Equal answers of two learners stay two, since the row may be separated later.
 */
export function withAttempt(attempts: Attempt[], added: Attempt): Attempt[] {
  const content = contentOf(added);
  const equal = attempts.filter((each) => contentOf(each) === content);
  const same = equal.find(({ learner }) => learner === added.learner);
  const others = attempts.filter((each) => each !== same);
  const known = others.map(({ history }) => history);
  const isOlder = !!same && isBefore(added, same);
  const attempt: Attempt = {
    ...(isOlder ? same : added),
    ...firstArrivalOf([...equal, added]),
    ...(equal.length > 0 && {
      judged: (same ?? equal[0]!).judged ?? added.judged,
      repeatedIn: Math.max(lastSeen(same ?? added), lastSeen(added)),
    }),
    history: joinHistories([same?.history, added.history], known),
  };
  if (isOlder) return attempts.map((each) => (each === same ? attempt : each));
  return others.toSpliced(others.findLastIndex((each) => !isBefore(added, each)) + 1, 0, attempt);
}
