// In a lesson of the kind `order`, the answer is a program like any other, made of given lines.
import { digestOf } from './lesson-changes';

/** How many lines stay where they are, at the top of the program and at its bottom. */
export interface Frame {
  top: number;
  bottom: number;
}

export interface FramedLines {
  top: string[];
  /** Those that the learner moves. None is empty. */
  loose: string[];
  bottom: string[];
}

const linesOf = (text: string): string[] => text.trimEnd().split('\n');

export function splitAtFrame(text: string, { top, bottom }: Frame): FramedLines {
  const lines = linesOf(text);
  const end = Math.max(top, lines.length - bottom);
  const loose = lines.slice(top, end).filter((line) => line.trim());
  return { top: lines.slice(0, top), loose, bottom: lines.slice(end) };
}

export function joinAtFrame({ top, loose, bottom }: FramedLines): string {
  return `${[...top, ...loose, ...bottom].join('\n')}\n`;
}

/** The lines that the starter has in common with the solution, at either end. */
export function frameOf(starter: string, solution: string): Frame {
  const shared = (a: string[], b: string[]): number =>
    [...a, null].findIndex((line, index) => line?.trimEnd() !== (b[index]?.trimEnd() ?? null));
  const [given, whole] = [linesOf(starter), linesOf(solution)];
  const top = shared(given, whole);
  return { top, bottom: shared(given.slice(top).reverse(), whole.slice(top).reverse()) };
}

/** Sorted by a digest, so that the shuffle cannot be undone to give the solution's order. */
export function shuffled(solution: string, frame: Frame, attempt: number): string {
  const lines = splitAtFrame(solution, frame);
  const keyed = lines.loose
    .toSorted()
    .map((line, index) => ({ line, key: digestOf(digestOf(`${attempt} ${index} ${line}`)) }));
  const loose = keyed.sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ line }) => line);
  return joinAtFrame({ ...lines, loose });
}

/** How many lines are followed by the one that follows them in the solution. */
export function rightNeighbours(text: string, solution: string, frame: Frame): number {
  const pairs = (program: string): string[] =>
    splitAtFrame(program, frame).loose.map((line, at, all) => `${all[at - 1]}\n${line}`);
  const right = new Set(pairs(solution));
  return pairs(text).filter((pair) => right.has(pair)).length;
}

/** Spaces around a line and empty lines make no difference. */
export function hasSameLines(a: string, b: string): boolean {
  const sorted = (text: string): string =>
    linesOf(text)
      .map((line) => line.trim())
      .filter(Boolean)
      .sort()
      .join('\n');
  return sorted(a) === sorted(b);
}
