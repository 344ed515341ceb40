export interface Picture {
  width: number;
  height: number;
  /** For each pixel, row by row: from 0 for the paper to 255 for the walls. */
  ink: Uint8Array;
}

/** Pixels along one axis, up to but without `end`. */
export type Span = [start: number, end: number];
export type Box = [across: Span, down: Span];

/** Under half, so that a line of one pixel still counts when smoothing has spread it over two. */
export const DARK = 96;

export const sizeOf = ([start, end]: Span): number => end - start;

/** What one axis of a box holds, for each pixel along it. */
export interface Profile {
  start: number;
  /** How many pixels of that column or row are dark. */
  dark: Uint32Array;
  /** How many differ from the pixel before them. */
  edges: Uint32Array;
}

export function profilesOf({ width, ink }: Picture, box: Box): [Profile, Profile] {
  const [[left, right], [top, bottom]] = box;
  const [across, down] = box.map((span) => ({
    start: span[0],
    dark: new Uint32Array(sizeOf(span)),
    edges: new Uint32Array(sizeOf(span)),
  })) as [Profile, Profile];
  for (let y = top; y < bottom; y++) {
    for (let x = left, at = y * width + left; x < right; x++, at++) {
      const isDark = ink[at]! >= DARK;
      if (isDark) across.dark[x - left]!++;
      if (isDark) down.dark[y - top]!++;
      if (x > left && isDark !== ink[at - 1]! >= DARK) across.edges[x - left]!++;
      if (y > top && isDark !== ink[at - width]! >= DARK) down.edges[y - top]!++;
    }
  }
  return [across, down];
}

export type Runs = Record<'dark' | 'light', number[]>;

/** Enough lines to measure a picture by. */
const SAMPLED_LINES = 200;

/** The lengths of the dark and light stretches that are met going across the box, and going down. */
export function runsOf({ width, ink }: Picture, box: Box): [Runs, Runs] {
  const along = ([start, end]: Span, lines: Span, step: number, lineStep: number): Runs => {
    const runs: Runs = { dark: [], light: [] };
    // An odd stride meets both the walls and the corridors of a maze of single pixels.
    const stride = Math.floor(sizeOf(lines) / SAMPLED_LINES) | 1;
    for (let line = lines[0]; line < lines[1]; line += stride) {
      const isDark = (at: number): boolean => ink[line * lineStep + at * step]! >= DARK;
      for (let from = start, at = start + 1; at <= end; at++) {
        if (at < end && isDark(at) === isDark(from)) continue;
        if (isDark(from)) runs.dark.push(at - from);
        // At the edge of the box it may be a sliver of the margin.
        else if (from > start && at < end) runs.light.push(at - from);
        from = at;
      }
    }
    return runs;
  };
  return [along(box[0], box[1], 1, width), along(box[1], box[0], width, 1)];
}

/** Most dark stretches cross a wall, and only a few run along one. */
export function lineWidth({ dark }: Runs): number {
  return dark.toSorted((a, b) => a - b)[Math.floor(dark.length * 0.4)] ?? 1;
}
