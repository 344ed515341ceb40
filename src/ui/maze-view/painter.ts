import { DIRECTIONS, indexOf, neighbour, sameSquare, TILE, type Square } from '../../maze/maze';
import { MARGIN, type Frame } from './camera';
import { castOf } from './cast';
import { MIN_FISH_SIDE, paintCast, paintStatus } from './game-painter';
import { Overview } from './overview';
import { markColor, type Palette } from './palette';
import type { Pose } from './pose';
import type { Scene } from './scene';
import { Sprites, type SpriteName } from './sprites';

export interface Picture {
  scene: Scene;
  pose: Pose;
  progress: number;
  frame: Frame;
  palette: Palette;
  /** The way that Dory should have gone. */
  expected: Square[];
  /** Squares that a message speaks of. */
  flagged: Square[];
}

/** Below this many pixels a square is only a colour. */
const MIN_PICTURE_SIDE = 9;
const CORALS: SpriteName[] = ['coral', 'coral2', 'coral3'];
const SPRITE_OF_TILE: Record<string, SpriteName> = {
  [TILE.shark]: 'shark',
  [TILE.jellyfish]: 'jellyfish',
  [TILE.pearl]: 'pearl',
  [TILE.hunter]: 'hunter',
};

function visibleSquares({ scene: { maze }, frame }: Picture): Square[] {
  const span = (start: number, pixels: number, count: number): [number, number] => [
    Math.max(0, Math.floor(-start / frame.side) - 1),
    Math.min(count, Math.ceil((pixels - start) / frame.side) + 1),
  ];
  const [firstRow, endRow] = span(frame.top, frame.height, maze.height);
  const [firstColumn, endColumn] = span(frame.left, frame.width, maze.width);
  const squares = [];
  for (let row = firstRow; row < endRow; row++) {
    for (let column = firstColumn; column < endColumn; column++) squares.push({ row, column });
  }
  return squares;
}

/** Draws on one canvas. Apart from the numbers, it measures in squares, from the maze's corner. */
export class Painter {
  readonly #pen: CanvasRenderingContext2D;
  readonly #sprites = new Sprites();
  readonly #overview = new Overview();

  constructor(canvas: HTMLCanvasElement) {
    this.#pen = canvas.getContext('2d')!;
  }

  paint(picture: Picture): void {
    const pen = this.#pen;
    const { scene, frame, palette } = picture;
    const [width, height] = [frame.width, frame.height].map((n) =>
      Math.round(n * devicePixelRatio),
    );
    if (pen.canvas.width !== width || pen.canvas.height !== height) {
      Object.assign(pen.canvas, { width, height });
    }
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.clearRect(0, 0, frame.width, frame.height);
    pen.lineCap = pen.lineJoin = 'round';

    pen.save();
    pen.translate(frame.left, frame.top);
    pen.scale(frame.side, frame.side);
    if (frame.side >= MIN_PICTURE_SIDE) {
      const squares = visibleSquares(picture);
      this.#ground(picture, squares);
      this.#trail(picture, squares);
    } else {
      pen.imageSmoothingEnabled = frame.side * devicePixelRatio < 2;
      pen.drawImage(this.#overview.draw(scene, palette), 0, 0);
      pen.imageSmoothingEnabled = true;
    }
    this.#expected(picture);
    this.#outline(picture, picture.flagged);
    const cast = castOf(scene, picture.progress);
    if (cast) paintCast(pen, this.#sprites, cast, frame, palette);
    this.#fish(picture);
    this.#bump(picture);
    pen.restore();
    this.#numbers(picture);
    if (cast) paintStatus(pen, scene.status, frame, scene.maze.height, palette);
  }

  #sprite(name: SpriteName, { row, column }: Square, size: number, frame: Frame): void {
    const image = this.#sprites.get(name, size * frame.side);
    this.#pen.drawImage(image, column + (1 - size) / 2, row + (1 - size) / 2, size, size);
  }

  #ground({ scene, frame, palette }: Picture, squares: Square[]): void {
    const pen = this.#pen;
    const { maze, marks } = scene;
    const colors = scene.recording.colors.map(markColor);
    pen.fillStyle = palette.water;
    pen.fillRect(0, 0, maze.width, maze.height);
    for (const square of squares) {
      const { row, column } = square;
      const index = indexOf(maze, square);
      const tile = scene.tileAt(index);
      if (tile === TILE.wall) {
        // Half a pixel of overlap hides the seams between walls.
        const coral = CORALS[(row * 7 + column * 5 + row * column) % CORALS.length]!;
        this.#sprite(coral, square, 1 + 1 / frame.side, frame);
      } else if ((row + column) % 2 === 1) {
        pen.fillStyle = palette.waterTint;
        pen.fillRect(column, row, 1, 1);
      }
      if (marks[index]) {
        pen.fillStyle = colors[marks[index] - 1]!;
        pen.globalAlpha = 0.7;
        pen.fillRect(column + 0.06, row + 0.06, 0.88, 0.88);
        pen.globalAlpha = 1;
      }
      const sprite = SPRITE_OF_TILE[tile];
      if (sprite) this.#sprite(sprite, square, 0.9, frame);
      if (tile === TILE.powerPearl) this.#sprite('powerPearl', square, 1.7, frame);
    }
  }

  #line(from: Square, to: Square): void {
    this.#pen.moveTo(from.column + 0.5, from.row + 0.5);
    this.#pen.lineTo(to.column + 0.5, to.row + 0.5);
  }

  #trail({ scene, pose, progress, palette }: Picture, squares: Square[]): void {
    const pen = this.#pen;
    const swimming = progress < 1 && !scene.stroke?.blocked ? scene.stroke : null;
    pen.beginPath();
    for (const square of squares) {
      const exits = scene.trail[indexOf(scene.maze, square)]!;
      for (let bit = 0; exits >> bit; bit++) {
        if (!(exits & (1 << bit))) continue;
        const direction = DIRECTIONS[bit]!;
        const underWay = swimming?.direction === direction && sameSquare(square, swimming.from);
        this.#line(square, underWay ? pose : neighbour(square, direction));
      }
    }
    Object.assign(pen, { strokeStyle: palette.trail, lineWidth: 0.14, globalAlpha: 0.6 });
    pen.stroke();
    pen.globalAlpha = 1;
  }

  /** Dashed, and a little to one side, so that it shows beside the trail. */
  #expected({ expected, palette, frame }: Picture): void {
    const pen = this.#pen;
    pen.save();
    pen.beginPath();
    for (const { row, column } of expected) pen.lineTo(column + 0.7, row + 0.7);
    pen.setLineDash([0.1, 0.16]);
    const lineWidth = Math.max(0.06, 1.5 / frame.side);
    Object.assign(pen, { strokeStyle: palette.expected, lineWidth, globalAlpha: 0.75 });
    pen.stroke();
    pen.restore();
  }

  #outline({ palette, frame }: Picture, squares: Square[]): void {
    const pen = this.#pen;
    pen.beginPath();
    for (const { row, column } of squares) pen.rect(column + 0.04, row + 0.04, 0.92, 0.92);
    Object.assign(pen, { strokeStyle: palette.alarm, lineWidth: Math.max(0.05, 1.5 / frame.side) });
    pen.stroke();
  }

  #fish({ scene, pose, frame }: Picture): void {
    const pen = this.#pen;
    const { nemo } = scene.maze;
    const size = Math.max(0.92, MIN_FISH_SIDE / frame.side);
    if (nemo && Math.hypot(pose.row - nemo.row, pose.column - nemo.column) < 0.15) {
      return this.#sprite('together', nemo, size * 1.1, frame);
    }
    if (nemo) this.#sprite('nemo', nemo, size * 0.9, frame);
    pen.save();
    pen.translate(pose.column + 0.5, pose.row + 0.5);
    pen.scale(pose.flip, 1);
    pen.rotate(pose.pitch);
    this.#sprite('dory', { row: -0.5, column: -0.5 }, size, frame);
    pen.restore();
  }

  /** A star where Dory met what blocked her. It stays until her next move. */
  #bump({ scene: { stroke }, progress, palette, frame }: Picture): void {
    if (!stroke?.blocked || progress < 0.45) return;
    const pen = this.#pen;
    const { from } = stroke;
    const to = neighbour(from, stroke.direction);
    const size = Math.max(0.2, 6 / frame.side) * (1 + Math.sin(Math.PI * progress) * 0.6);
    pen.beginPath();
    for (let point = 0; point < 16; point++) {
      const [angle, reach] = [(point * Math.PI) / 8, point % 2 ? size / 2 : size];
      pen.lineTo(
        (from.column + to.column + 1) / 2 + reach * Math.cos(angle),
        (from.row + to.row + 1) / 2 + reach * Math.sin(angle),
      );
    }
    pen.closePath();
    Object.assign(pen, { fillStyle: '#ffd84a', strokeStyle: palette.alarm, lineWidth: size / 6 });
    pen.fill();
    pen.stroke();
  }

  /** Row and column numbers, which stay at the edge of the view when the maze slides under it. */
  #numbers({ scene: { maze }, frame, palette }: Picture): void {
    const pen = this.#pen;
    const { left, top, side } = frame;
    const [x, y] = [Math.max(left, MARGIN), Math.max(top, MARGIN)];
    if (left < MARGIN) pen.clearRect(0, 0, MARGIN, frame.height);
    if (top < MARGIN) pen.clearRect(0, 0, frame.width, MARGIN);
    const digits = String(Math.max(maze.width, maze.height) - 1).length;
    const every = [1, 2, 5, 10, 20, 50, 100, 200].find((n) => n * side >= digits * 7 + 6) ?? 500;
    const font = `${digits > 3 ? 8 : 11}px system-ui, sans-serif`;
    Object.assign(pen, {
      font,
      fillStyle: palette.label,
      textBaseline: 'middle',
      textAlign: 'center',
    });
    for (let column = 0; column < maze.width; column += every) {
      const at = left + (column + 0.5) * side;
      if (at >= x && at < frame.width) pen.fillText(String(column), at, y - 9);
    }
    for (let row = 0; row < maze.height; row += every) {
      const at = top + (row + 0.5) * side;
      if (at >= y && at < frame.height) pen.fillText(String(row), x - MARGIN / 2, at);
    }
  }
}
