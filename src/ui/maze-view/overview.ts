import { TILE, type Maze } from '../../maze/maze';
import { markColor, type Palette } from './palette';
import type { Scene } from './scene';

interface Ground {
  maze: Maze;
  palette: Palette;
  pixels: Uint32Array;
  image: ImageData;
}

/** Draws a maze whose squares are too small for pictures, one pixel to a square. */
export class Overview {
  readonly #canvas = document.createElement('canvas');
  readonly #probe = document
    .createElement('canvas')
    .getContext('2d', { willReadFrequently: true })!;
  readonly #pixels = new Map<string, number>();
  #ground: Ground | null = null;

  draw(scene: Scene, palette: Palette): HTMLCanvasElement {
    const { pixels: ground, image } = this.#groundOf(scene.maze, palette);
    const { trail, marks } = scene;
    const trailPixel = this.#pixel(palette.trail);
    const markPixels = scene.recording.colors.map((name) => this.#pixel(markColor(name)));
    const pixels = new Uint32Array(image.data.buffer);
    for (let index = 0; index < pixels.length; index++) {
      const mark = marks[index]!;
      pixels[index] = trail[index] ? trailPixel : mark ? markPixels[mark - 1]! : ground[index]!;
    }
    if (scene.world.hunt) {
      const water = this.#pixel(palette.water);
      for (let index = 0; index < pixels.length; index++) {
        if (!marks[index] && scene.tileAt(index) === TILE.water) pixels[index] = water;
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
    return (this.#ground = { maze, palette, pixels, image: new ImageData(width, height) });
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
