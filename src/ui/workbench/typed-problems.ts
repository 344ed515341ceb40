import { languageOf } from '../../languages';
import type { Review } from '../../languages/language';
import type { Problem } from '../../program/problem';
import type { Source } from '../../program/program';

/**
 * The problems of a program, and of the file that is open. A helper is often written before anything
 * imports it.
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
  const { programImporting } = languageOf(open);
  if (open === source.entry || !programImporting || found.some(isInOpen)) return found;
  const alone = await problemsOf(programImporting(open, source.files));
  return [...alone.filter(isInOpen), ...found];
}
