import {
  DARK,
  lineWidth,
  profilesOf,
  runsOf,
  sizeOf,
  type Box,
  type Picture,
  type Profile,
  type Span,
} from './pixels';

/** From the first column or row to the last that has more than this share of the darkest one's ink. */
function spanOver(share: number, { start, dark }: Profile): Span {
  const least = share * dark.reduce((most, each) => Math.max(most, each), 0);
  const isOver = (count: number): boolean => count > least;
  return [start + dark.findIndex(isOver), start + dark.findLastIndex(isOver) + 1];
}

/** Whether a wall or a frame runs around the box, but for a few gaps. */
function isEnclosed({ width, ink }: Picture, box: Box): boolean {
  const [[left, right], [top, bottom]] = box;
  if (box.some((span) => sizeOf(span) < 3)) return false;
  // The outermost pixels of a smoothed wall are ragged, so the next ones count too.
  const reach = Math.min(...box.map(sizeOf)) > 40 ? 1 : 0;
  const isDark = (x: number, y: number, inward: number): number =>
    Number(Math.max(ink[y * width + x]!, ink[y * width + x + reach * inward]!) >= DARK);
  let dark = 0;
  for (let x = left; x < right; x++) dark += isDark(x, top, width) + isDark(x, bottom - 1, -width);
  for (let y = top; y < bottom; y++) dark += isDark(left, y, 1) + isDark(right - 1, y, -1);
  return dark >= 0.8 * 2 * (sizeOf(box[0]) + sizeOf(box[1]));
}

/** What stands inside a frame that is finer than its walls, with paper between them all round. */
function insideFrame(picture: Picture, frame: Box): Box | null {
  const inner = profilesOf(picture, frame).map(({ start, dark }): Span => {
    const isLine = (count: number): boolean => count > 0.9 * Math.max(dark[0]!, dark[1]!);
    const isPaper = (count: number): boolean => !isLine(count);
    return [start + dark.findIndex(isPaper) + 1, start + dark.findLastIndex(isPaper)];
  }) as Box;
  if (inner.some((span) => sizeOf(span) < 3)) return null;
  const box = profilesOf(picture, inner).map((each) => spanOver(0, each)) as Box;
  const isApart = box.every(
    ([start, end], axis) => start > inner[axis]![0] && end < inner[axis]![1] && end > start,
  );
  if (!isApart || !isEnclosed(picture, box)) return null;
  const thickness = inner[0][0] - frame[0][0] - 1;
  return thickness < lineWidth(runsOf(picture, box)[0]) ? box : null;
}

/** The parts of the picture that may be the maze, the likeliest first. */
export function* boxesOf(picture: Picture): Generator<Box> {
  const whole: Box = [
    [0, picture.width],
    [0, picture.height],
  ];
  const profiles = profilesOf(picture, whole);
  const inked = profiles.map((each) => spanOver(0, each)) as Box;
  // A title, and the ticks and numbers of a plot, lie outside its longest lines.
  const lined = profiles.map((each) => spanOver(0.6, each)) as Box;
  const isLined = isEnclosed(picture, lined);
  const framed = isLined && insideFrame(picture, lined);
  if (framed) yield framed;
  const inkIn = (box: Box): number => profilesOf(picture, box)[0].dark.reduce((a, b) => a + b);
  const isCropped = isLined && String(lined) !== String(inked);
  const losesLittle = isCropped && inkIn(lined) > 0.97 * inkIn(inked);
  if (losesLittle) yield lined;
  // White around a maze that has a wall along each side is paper. Without one, it is open water.
  const isWalledIn = isEnclosed(picture, inked);
  yield isWalledIn ? inked : whole;
  if (isCropped && !losesLittle) yield lined;
  if (!isWalledIn && String(inked) !== String(whole)) yield inked;
}
