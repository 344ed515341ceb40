import type { ErrorHalt } from './job';
import type { Cause, Place, Position, Problem, Warning } from './problem';

function isBefore(a: Position, b: Position): boolean {
  return (a.line - b.line || a.column - b.column) <= 0;
}

/** A missing argument leaves a parameter without a value, or gives it the next one's. */
function leadsTo(warned: Cause['kind'] | undefined, kind: Cause['kind']): boolean {
  if (warned === 'missing-argument') return kind === 'no-value' || kind === 'not-a-function';
  return warned === kind;
}

/** The warning that foresaw this very exception. */
function foreseen({ kind, name }: Cause, place: Place, warnings: Warning[]): Warning | undefined {
  const fitting = warnings.filter(
    ({ cause, forecast }) =>
      forecast && leadsTo(cause?.kind, kind) && (!name || cause?.name === name),
  );
  const around = fitting.filter(
    ({ file, forecast }) =>
      file === place.file && isBefore(forecast!.from, place) && isBefore(place, forecast!.to),
  );
  // A missing name is known by the name alone, even in code that reports no place of its own.
  const anywhere = kind === 'unknown-name' ? fitting[0] : undefined;
  return around.find((warning) => isBefore(place, warning)) ?? around[0] ?? anywhere;
}

export function explainError(halt: ErrorHalt, place: Place, warnings: Warning[]): Problem {
  const warning = halt.cause && foreseen(halt.cause, place, warnings);
  const { file, line, column, length, fix, cause, message }: Problem = warning ?? {
    ...place,
    ...halt,
  };
  const stopped = `The program stopped on line ${line}. ${message}`;
  return { kind: halt.kind, cause, file, line, column, length, fix, message: stopped };
}
