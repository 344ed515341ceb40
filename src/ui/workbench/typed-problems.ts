import type { Review } from '../../languages/language';
import { programImporting } from '../../languages/python/helper-files';
import type { Problem } from '../../program/problem';
import type { Source } from '../../program/program';

/**
 * The problems of a program, and of the file that is open. A helper is often written before anything
 * imports it, and Monaco itself checks only those in TypeScript.
 */
export async function typedProblems(
  source: Source,
  open: string,
  review: (source: Source) => Promise<Review>,
): Promise<Problem[]> {
  async function problemsOf(program: Source): Promise<Problem[]> {
    const { problem, warnings } = await review(program);
    return problem ? [problem, ...warnings] : warnings;
  }
  const isInOpen = ({ file }: Problem): boolean => file === open;

  const found = await problemsOf(source);
  if (open === source.entry || !open.endsWith('.py') || found.some(isInOpen)) return found;
  const alone = await problemsOf(programImporting(open, source.files));
  return [...alone.filter(isInOpen), ...found];
}
