import { repeats, type Problem } from '../../program/problem';

/**
 * A problem's message in three parts, of which the second names its place. A message that names its
 * own line is cut there. Any other gets the place in front.
 */
export function aroundPlace(
  { file, line, message }: Problem,
  mainFile: string,
): [before: string, place: string, after: string] {
  const where = `${line}${file === mainFile ? '' : ` of ${file}`}`;
  const [, before, after] =
    new RegExp(`^([^.]* on )line ${line}\\b(?! of )([^]*)`).exec(message) ?? [];
  return before ? [before, `line ${where}`, after!] : ['', `Line ${where}`, ` ${message}`];
}

/** Each sentence once, and none that the verdict above them has said with its `fault`. */
export function unsaid(problems: Problem[], fault: Problem | null): Problem[] {
  return problems.filter(
    (problem, index) =>
      !(fault && repeats(problem, fault)) &&
      problems.findIndex(({ message }) => message === problem.message) === index,
  );
}
