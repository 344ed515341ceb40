import type { Place, Problem, Warning } from '../problem';

/** An exception that the program did not catch. `name` is empty if it was not an Error. */
export interface Thrown {
  name: string;
  message: string;
}

export function explainThrown(thrown: Thrown, place: Place, warnings: Warning[]): Problem {
  const foreseen = warnings.find(
    (warning) => warning.throws && warning.file === place.file && warning.line === place.line,
  );
  const cause = [thrown.name, thrown.message].filter(Boolean).join(': ');
  return foreseen ?? { ...place, message: `The program stopped on line ${place.line}. ${cause}` };
}
