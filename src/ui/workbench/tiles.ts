import { joinAtFrame, splitAtFrame, type Frame } from '../../course/shuffled-lines';

/** A program whose lines are to be put in order. Each line has its number in the file. */
export type Tiles = Record<'top' | 'loose' | 'bottom', { text: string; line: number }[]>;

/** Null unless moving the tiles can give every order of the starter's lines. */
export function tilesOf(text: string, starter: string, frame: Frame): Tiles | null {
  const sorted = (program: string): string => {
    const lines = splitAtFrame(program.replace(/[ \t]+$/gm, ''), frame);
    return joinAtFrame({ ...lines, loose: lines.loose.toSorted() });
  };
  if (!starter || sorted(text) !== sorted(starter)) return null;
  const lines = text
    .trimEnd()
    .split('\n')
    .map((each, index) => ({ text: each, line: index + 1 }));
  const end = lines.length - frame.bottom;
  return {
    top: lines.slice(0, frame.top),
    loose: lines.slice(frame.top, end).filter((each) => each.text.trim()),
    bottom: lines.slice(end),
  };
}

/** The program with one of its loose lines at another index among them. */
export function withTileMoved(text: string, frame: Frame, from: number, to: number): string {
  const lines = splitAtFrame(text, frame);
  const loose = lines.loose.toSpliced(from, 1).toSpliced(to, 0, lines.loose[from]!);
  return joinAtFrame({ ...lines, loose });
}

/** The index that a tile would take if it were let go after moving down by `distance`. */
export function dropIndex(heights: number[], from: number, distance: number): number {
  const way = Math.sign(distance);
  let [to, left] = [from, Math.abs(distance)];
  while (way !== 0 && left > (heights[to + way] ?? Infinity) / 2) left -= heights[(to += way)]!;
  return to;
}
