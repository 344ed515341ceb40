import type { Maze } from '../maze';

/** Strokes in a box 10 wide and 18 high. As text they would need a font, which may be missing. */
const DIGITS = [
  'M5 0C-1.5 0-1.5 18 5 18S11.5 0 5 0',
  'M2 4L6 0V18',
  'M0 4C1-2 11-1 9.5 6C9 9 3 13 0 18H10',
  'M.5 2C5-3 15 4 4.5 8.5C16 11 7 23 0 15.5',
  'M8 18V0L0 13H11',
  'M9 0H2L1 8C13 3 13 23 0 16.5',
  'M8.5 .5C-3-2-2 18 5 18C12 18 12 3 .2 9.5',
  'M0 0H10L3.5 18',
  'M5 8.5C-1 7 0 0 5 0S11 7 5 8.5C-2 10-1 18 5 18S12 10 5 8.5',
  'M1.5 17.5C13 20 12 0 5 0C-2 0-2 15 9.8 8.5',
];

/** From one digit to the next, in the units of DIGITS. */
const ADVANCE = 14;

/** The attributes of a group that holds labels. */
export const INK =
  'fill="none" stroke="#39445c" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"';

/** Centred on a point that is given in squares. */
export function label(value: number, x: number, y: number, scale: number): string {
  const digits = [...String(value)];
  const uses = digits.map((digit, at) => {
    const left = (at - digits.length / 2) * ADVANCE + 2;
    return `<use href="#digit${digit}" x="${left}" y="-9"/>`;
  });
  return `<g transform="translate(${x} ${y}) scale(${scale})">${uses.join('')}</g>`;
}

/** Column numbers above the maze and row numbers to its left, in a margin one square wide. */
export function rowAndColumnNumbers({ width, height }: Maze): string {
  const scale = Math.max(width, height) > 30 ? 0.025 : 0.018;
  return [
    '<defs>',
    ...DIGITS.map((path, digit) => `<path id="digit${digit}" d="${path}"/>`),
    '</defs>',
    `<g ${INK}>`,
    ...Array.from({ length: width }, (_, column) => label(column, column + 0.5, -0.4, scale)),
    ...Array.from({ length: height }, (_, row) => label(row, -0.5, row + 0.5, scale)),
    '</g>',
  ].join('\n');
}
