import type { Lesson } from '../course/lesson';
import type { Graded } from './grade-class';
import type { Finding, Judgement } from './judgement';

/** A secret maze is never shown, because feedback gets passed around. */
export function describeFinding({ message, maze, secret, route }: Finding): string {
  return route && !secret ? `${message}\n\n${maze.trimEnd()}` : message;
}

function describeLine({ name, points, status }: Judgement['lines'][number]): string {
  if (status === 'passed') return `  passed      ${name}`;
  if (status === 'waiting') return `  not judged  ${name} (it depends on a part that failed)`;
  return `  FAILED      ${name} (${points > 0 ? `-${points}` : 'costs no points'})`;
}

/** What one student is told: what passed, what it cost, and the first thing that went wrong. */
export function feedbackFor(
  lesson: Lesson,
  { student, score, penalty, note, judgement }: Graded,
): string {
  const parts = [`${lesson.title}\n${student}\nScore: ${score} out of 100`, note];
  if (judgement) {
    const { lines, failure } = judgement;
    const lost = lines.reduce((sum, line) => sum + (line.status === 'failed' ? line.points : 0), 0);
    parts.push(lines.map(describeLine).join('\n'));
    if (judgement.score === 0 && lost < 100)
      parts.push('A program scores 0 until it compiles and a part that carries points works.');
    if (penalty > 0) parts.push(`It was late, which cost ${penalty} points.`);
    if (failure) parts.push(`The first thing that went wrong:\n${describeFinding(failure)}`);
  }
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}
