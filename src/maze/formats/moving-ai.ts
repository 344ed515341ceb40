import { gridOf } from './grid';
import { legendOf } from './legends';
import { refuseLargeMaze } from './limits';
import { bad, isFilled, type TextLine } from './lines';
import type { Reading } from './reading';
import { packedRows } from './rows';

/** S is swamp and G is ground. W is water that cannot be entered from the land. */
const TERRAIN = legendOf({ water: '.GS', wall: '@OTW' });

/** A map of the Moving AI benchmarks: `type`, `height`, `width`, `map`, then the rows. */
export function readMovingAi(lines: TextLine[]): Reading | null {
  const typeAt = lines.findIndex(({ text }) => /^\s*type\s+(octile|tile)/i.test(text));
  if (typeAt < 0) return null;
  const mapAt = lines.findIndex(({ text }, at) => at > typeAt && /^map$/i.test(text.trim()));
  const header = lines.slice(typeAt, Math.max(0, mapAt)).map(({ text }) => text);
  const [width, height] = [/width\s+(\d+)/i, /height\s+(\d+)/i].map((pattern) =>
    Number(pattern.exec(header.join('\n'))?.[1]),
  );
  if (!width || !height) {
    throw bad(lines[typeAt]!, 'a Moving AI map goes on with "height 5", "width 9" and "map".');
  }
  refuseLargeMaze(width, height, `line ${lines[typeAt]!.number}: `);

  const rows = packedRows(lines.slice(mapAt + 1).filter(isFilled));
  const odd = rows.find(({ symbols }) => symbols.length !== width);
  if (odd) {
    throw bad(odd.line, `this row has ${odd.symbols.length} squares, but the width is ${width}.`);
  }
  if (rows.length !== height) {
    throw bad(lines[mapAt]!, `${rows.length} rows follow, but the height is ${height}.`);
  }
  return { format: 'Moving AI map', grid: gridOf(rows), legend: TERRAIN };
}
