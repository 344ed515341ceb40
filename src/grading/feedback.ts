import { picturesAsText } from '../course/end-pictures';
import type { Lesson } from '../course/lesson';
import { plainText } from '../program/plain-text';
import type { Graded } from './grade-class';
import type { FailureRecord, Judgement } from './judgement';
import { CERTAIN } from './submission';

/**
 * All that a student is told of a private run. A program can put what it sees there into anything
 * that it prints, throws or does, even into the number of the line that fails, so none of that is used.
 */
function describePrivateRun({ ending, isCall }: FailureRecord): string {
  const what =
    ending === 'error'
      ? 'stopped with an error'
      : ending === 'limit'
        ? 'ran until a limit stopped it'
        : 'did not do what the task asks';
  return `${isCall ? 'In a private call' : 'On a private maze'}, the program ${what}. Your teacher can see that run.`;
}

/** The only way by which a failure reaches a student, in feedback or on Gradescope. */
export function failureForStudent(failure: FailureRecord): string {
  const { message, maze, secret, route, ends = [] } = failure;
  if (secret) return describePrivateRun(failure);
  return route ? `${message}\n\n${picturesAsText(maze, ends)}` : message;
}

function describeLine({ name, points, status }: Judgement['lines'][number]): string {
  if (status === 'passed') return `  passed      ${name}`;
  if (status === 'waiting')
    return `  not judged  ${name} (${points > 0 ? `-${points}: ` : ''}it depends on a part that failed)`;
  return `  FAILED      ${name} (${points > 0 ? `-${points}` : 'costs no points'})`;
}

/** In paragraphs: what passed, what it cost, and the first thing that went wrong. */
export function describeJudgement(judgement: Judgement, penalty: number): string[] {
  const { lines, failure, warning } = judgement;
  const lost = lines.reduce((sum, line) => sum + (line.status === 'passed' ? 0 : line.points), 0);
  const parts = [lines.map(describeLine).join('\n')];
  if (judgement.score === 0 && lost < 100)
    parts.push('A program scores 0 until it compiles and a part that carries points works.');
  if (penalty > 0) parts.push(`It was late, which cost ${penalty} points.`);
  if (warning) parts.push(warning);
  if (failure) parts.push(`The first thing that went wrong:\n${failureForStudent(failure)}`);
  return parts;
}

/** What one student is told of one lesson. */
export function feedbackFor(
  lesson: Lesson,
  { student, language, score, status, penalty, note, judgement }: Graded,
): string {
  const result = CERTAIN.has(status)
    ? `Score: ${score} out of 100`
    : 'No score yet: your teacher has to look at this.';
  const title = language ? `${lesson.title}, in ${language.name}` : lesson.title;
  const parts = [`${title}\n${student}\n${result}`, note];
  if (judgement) parts.push(...describeJudgement(judgement, penalty));
  return plainText(`${parts.filter(Boolean).join('\n\n')}\n`);
}
