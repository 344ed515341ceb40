import type { Point } from '../../maze/town';
import { Sprites, type SpriteName } from '../maze-view/sprites';
import type { Swimmer } from './compass';
import type { Stage } from './stage';

export interface Stroke {
  color: string;
  width: number;
  dash?: number[];
  alpha?: number;
}

/** One canvas of a game. It measures in squares, from the grid's corner. */
export class Layer {
  readonly pen: CanvasRenderingContext2D;
  /** One CSS pixel, in squares. */
  pixel = 1;
  readonly #sprites = new Map<number, Sprites>();

  constructor(canvas: HTMLCanvasElement) {
    this.pen = canvas.getContext('2d')!;
  }

  clear({ grid, side, ...stage }: Stage): this {
    const { pen } = this;
    const ratio = Math.min(devicePixelRatio, 2);
    const [width, height] = [Math.round(stage.width * ratio), Math.round(stage.height * ratio)];
    if (pen.canvas.width !== width || pen.canvas.height !== height) {
      Object.assign(pen.canvas, { width, height });
      this.#sprites.clear();
    }
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    pen.setTransform(side * ratio, 0, 0, side * ratio, grid.left * ratio, grid.top * ratio);
    pen.lineCap = pen.lineJoin = 'round';
    this.pixel = 1 / side;
    return this;
  }

  lines(lines: Iterable<Point[]>, { color, width, dash = [], alpha = 1 }: Stroke): void {
    const { pen } = this;
    pen.save();
    pen.beginPath();
    for (const line of lines) {
      line.forEach(({ x, y }, index) => (index ? pen.lineTo(x, y) : pen.moveTo(x, y)));
    }
    pen.setLineDash(dash);
    Object.assign(pen, { strokeStyle: color, lineWidth: width, globalAlpha: alpha });
    pen.stroke();
    pen.restore();
  }

  disc({ x, y }: Point, radius: number, color: string): void {
    this.pen.beginPath();
    this.pen.arc(x, y, radius, 0, 2 * Math.PI);
    this.pen.fillStyle = color;
    this.pen.fill();
  }

  /** `size` is in CSS pixels. An outline keeps the text readable on any ground. */
  text(text: string, { x, y }: Point, size: number, color: string, outline: string): void {
    const { pen } = this;
    pen.save();
    pen.translate(x, y);
    pen.scale(this.pixel, this.pixel);
    Object.assign(pen, { font: `800 ${size}px system-ui, sans-serif`, lineWidth: size / 4 });
    Object.assign(pen, { textAlign: 'center', textBaseline: 'middle' });
    Object.assign(pen, { fillStyle: color, strokeStyle: outline });
    pen.strokeText(text, 0, 0);
    pen.fillText(text, 0, 0);
    pen.restore();
  }

  sprite(name: SpriteName, { x, y }: Point, size: number): void {
    const sprites = this.#sprites.get(size) ?? new Sprites();
    this.#sprites.set(size, sprites);
    const image = sprites.get(name, size / this.pixel);
    this.pen.drawImage(image, x - size / 2, y - size / 2, size, size);
  }

  /** `faces` is 1 if the art looks right, and -1 if it looks left. */
  swimmer(name: SpriteName, { x, y, bearing, mirrored }: Swimmer, size: number, faces = 1): void {
    const { pen } = this;
    pen.save();
    pen.translate(x, y);
    pen.rotate(bearing);
    pen.scale(faces, mirrored ? -1 : 1);
    this.sprite(name, { x: 0, y: 0 }, size);
    pen.restore();
  }
}
