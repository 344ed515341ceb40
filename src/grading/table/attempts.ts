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

/**
 * Oldest first. Each hand-in repeats the lessons before it, so work that is there already stays one
 * attempt, which is on time if it ever was.
 */
export function withAttempt(attempts: Attempt[], added: Attempt): Attempt[] {
  const content = contentOf(added);
  const same = attempts.find((each) => contentOf(each) === content);
  const others = attempts.filter((each) => each !== same);
  const known = others.map(({ history }) => history);
  const history = joinHistories([same?.history, added.history], known);
  const isOlder = !!same && isBefore(added, same);
  const attempt: Attempt = !same
    ? { ...added, history }
    : {
        ...(isOlder ? same : added),
        history,
        judged: same.judged ?? added.judged,
        download: Math.min(same.download, added.download),
        repeatedIn: Math.max(lastSeen(same), lastSeen(added)),
        late: same.late && added.late,
        submittedAt: [same.submittedAt, added.submittedAt].sort()[0] ?? null,
      };
  if (isOlder) return attempts.map((each) => (each === same ? attempt : each));
  return others.toSpliced(others.findLastIndex((each) => !isBefore(added, each)) + 1, 0, attempt);
}
