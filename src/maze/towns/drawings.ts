import type { Polyline } from '../streets/line';

export interface Drawing {
  name: string;
  roads: Polyline[];
}

/** Straight from place to place, each written `x,y`. */
function road(places: string): Polyline {
  return places.split(' ').map((place) => {
    const [x, y] = place.split(',').map(Number);
    return { x: x!, y: y! };
  });
}

/** A road that passes through each place, and bends smoothly (a Catmull-Rom spline). */
function curve(places: string): Polyline {
  const through = road(places);
  const line = through.slice(1).flatMap((c, at) => {
    const b = through[at]!;
    const [a, d] = [through[at - 1] ?? b, through[at + 2] ?? c];
    return Array.from({ length: 10 }, (_, step) => {
      const t = step / 10;
      const along = (axis: 'x' | 'y'): number =>
        b[axis] +
        (t * (c[axis] - a[axis]) +
          t * t * (2 * a[axis] - 5 * b[axis] + 4 * c[axis] - d[axis]) +
          t * t * t * (3 * (b[axis] - c[axis]) + d[axis] - a[axis])) /
          2;
      return { x: along('x'), y: along('y') };
    });
  });
  return [...line, through.at(-1)!];
}

function ring(x: number, y: number, across: number, down: number): Polyline {
  return Array.from({ length: 49 }, (_, step) => ({
    x: x + across * Math.cos((step * Math.PI) / 24),
    y: y + down * Math.sin((step * Math.PI) / 24),
  }));
}

/** The roads, and their mirror images in a town of this width. */
function mirrored(width: number, roads: Polyline[]): Polyline[] {
  return [...roads, ...roads.map((line) => line.map(({ x, y }) => ({ x: width - x, y })))];
}

/** Easiest first. A road may overshoot a junction, since dead ends are trimmed. */
export const DRAWINGS: Drawing[] = [
  {
    name: 'Coral Blocks',
    roads: mirrored(32, [
      road('16,4 6,4 6,16 0,16 0,20 16,20'),
      road('12,4 12,0 0,0 0,10 6,10'),
      road('0,4 6,4'),
      road('16,8 10,8 10,14 16,14'),
      road('6,10 10,10'),
      road('14,4 14,8'),
      road('6,16 6,20'),
      road('12,14 12,20'),
    ]),
  },
  {
    name: 'Anemone Circus',
    roads: [
      ring(18, 12, 4, 4),
      ring(18, 12, 10.5, 8),
      ring(18, 12, 18, 12.5),
      ...mirrored(36, [
        road('-1,12 14.5,12'),
        road('11,6.5 5,1.5'),
        road('11,17.5 5,22.5'),
        road('18,8.5 18,3.5'),
        road('18,15.5 18,25'),
      ]),
    ],
  },
  {
    name: 'Wallaby Harbour',
    roads: [
      curve('0,21 6,23 13,21 19,17 25,18 31,22 37,21'),
      curve('0,21 -1,13 1,5 7,0 16,0 26,1 34,0'),
      road('34,0 38,9 37,21'),
      road('1,5 13,21'),
      road('7,0 19,17'),
      road('-1,13 16,0'),
      road('6,23 26,1'),
      curve('16,0 21,6.5 28,10 38,9'),
      road('25,18 28,10 34,0'),
      curve('28,10 32,15 31,22'),
    ],
  },
  {
    name: 'Kelp Hill',
    roads: [
      curve('2,2 10,0 19,3 28,0 36,3'),
      curve('0,9 9,7 18,10 27,7 37,10'),
      curve('1,16 10,14 19,17 28,14 36,17'),
      curve('3,23 11,21 20,24 29,21 34,23'),
      curve('2,2 0,9 1,16 3,23'),
      curve('36,3 37,10 36,17 34,23'),
      curve('10,0 9,7 10,14'),
      curve('19,3 20,6 18,10'),
      curve('28,0 27,7 28,14'),
      curve('18,10 17,13 19,17 20,24'),
      road('10,14 11,21'),
      road('28,14 29,21'),
    ],
  },
];
