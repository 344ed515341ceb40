import type { Changes } from '../../engine/state';
import { paintAt, shellsAt, wallAt } from '../../engine/things';
import { TILE, type Maze } from '../../maze/maze';
import { sideOf } from '../../maze/thin-walls';
import { forEachChange } from './changed-indexes';
import type { Layer } from './layer';
import { markColor, paintColor, type Palette } from './palette';
import type { Scene } from './scene';

interface Ground {
  maze: Maze;
  palette: Palette;
  pixels: Uint32Array;
  image: ImageData;
  /** The pixel of each square that has shells or paint, or 0. */
  things: Uint32Array;
  /** Made for the first thin wall. */
  walls?: HTMLCanvasElement;
  /** Those that `things` and `walls` show. Unset until they show the maze's own. */
  changes?: Changes;
}

/** The picture of the thin walls is about this many pixels across. */
const WALLS_SIZE = 1024;

/** Draws a maze whose squares are too small for pictures, one pixel to a square. */
export class Overview {
  readonly #canvas = document.createElement('canvas');
  readonly #probe = document
    .createElement('canvas')
    .getContext('2d', { willReadFrequently: true })!;
  readonly #pixels = new Map<string, number>();
  #ground: Ground | null = null;

  paint({ pen, frame }: Layer, scene: Scene, palette: Palette): void {
    const ground = this.#groundOf(scene.maze, palette);
    this.#catchUp(ground, scene.world.changes);
    pen.imageSmoothingEnabled = frame.side * devicePixelRatio < 2;
    pen.drawImage(this.#squares(scene, ground), 0, 0);
    pen.imageSmoothingEnabled = true;
    if (ground.walls) pen.drawImage(ground.walls, 0, 0, scene.maze.width, scene.maze.height);
  }

  /** Redraws only what has changed since the last frame, in either direction of time. */
  #catchUp(ground: Ground, changes: Changes): void {
    const { maze, palette, things, changes: shown } = ground;
    const square = (index: number): void => {
      const paint = paintAt(maze, { changes }, index);
      const hasShells = shellsAt(maze, { changes }, index) > 0;
      const color = hasShells ? palette.shell : paint && paintColor(paint);
      things[index] = color ? this.#pixel(color) : 0;
    };
    const scale = Math.max(
      2,
      Math.min(6, Math.floor(WALLS_SIZE / Math.max(maze.width, maze.height))),
    );
    let pen: CanvasRenderingContext2D | undefined;
    const wall = (id: number): void => {
      const size = { width: maze.width * scale, height: maze.height * scale };
      ground.walls ??= Object.assign(document.createElement('canvas'), size);
      pen ??= Object.assign(ground.walls.getContext('2d')!, { fillStyle: palette.thinWall });
      const { square, side } = sideOf(maze, id);
      const [x, y] = [square.column * scale, square.row * scale];
      // No two walls share a pixel, so that wiping one leaves the others whole.
      const draw = wallAt(maze, { changes }, square, side) ? 'fillRect' : 'clearRect';
      if (side === 'down') pen[draw](x, y + scale - 1, scale, 1);
      else pen[draw](x + scale - 1, y, 1, scale - 1);
    };
    if (!shown) {
      for (const index in { ...maze.shells, ...maze.paint }) square(+index);
      for (const id in maze.walls) wall(+id);
    }
    forEachChange(shown?.shells, changes.shells, square);
    forEachChange(shown?.paint, changes.paint, square);
    forEachChange(shown?.walls, changes.walls, wall);
    ground.changes = changes;
  }

  #squares(scene: Scene, { pixels: ground, image, things, palette }: Ground): HTMLCanvasElement {
    const { trail, marks } = scene;
    const trailPixel = this.#pixel(palette.trail);
    const markPixels = scene.recording.colors.map((name) => this.#pixel(markColor(name)));
    const pixels = new Uint32Array(image.data.buffer);
    for (let index = 0; index < pixels.length; index++) {
      const mark = marks[index]!;
      pixels[index] =
        things[index] ||
        (trail[index] ? trailPixel : mark ? markPixels[mark - 1]! : ground[index]!);
    }
    if (scene.world.hunt) {
      const water = this.#pixel(palette.water);
      for (let index = 0; index < pixels.length; index++) {
        if (!marks[index] && !things[index] && scene.tileAt(index) === TILE.water)
          pixels[index] = water;
      }
    }
    this.#canvas.getContext('2d')!.putImageData(image, 0, 0);
    return this.#canvas;
  }

  #groundOf(maze: Maze, palette: Palette): Ground {
    const kept = this.#ground;
    if (kept?.maze === maze && kept.palette === palette) return kept;
    const { width, height, tiles } = maze;
    const colors: Record<string, string> = {
      [TILE.wall]: palette.wall,
      [TILE.shark]: palette.shark,
      [TILE.jellyfish]: palette.jellyfish,
      [TILE.hunter]: palette.alarm,
      [TILE.pearl]: palette.pearl,
      [TILE.powerPearl]: palette.pearl,
    };
    const pixels = Uint32Array.from(tiles, (tile) => this.#pixel(colors[tile] ?? palette.water));
    Object.assign(this.#canvas, { width, height });
    const [image, things] = [new ImageData(width, height), new Uint32Array(tiles.length)];
    return (this.#ground = { maze, palette, pixels, image, things });
  }

  /** A CSS colour as the four bytes of a pixel. */
  #pixel(color: string): number {
    if (!this.#pixels.has(color)) {
      this.#probe.clearRect(0, 0, 1, 1);
      this.#probe.fillStyle = color;
      this.#probe.fillRect(0, 0, 1, 1);
      this.#pixels.set(
        color,
        new Uint32Array(this.#probe.getImageData(0, 0, 1, 1).data.buffer)[0]!,
      );
    }
    return this.#pixels.get(color)!;
  }
}
