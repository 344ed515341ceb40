import type { Point, Square } from '../../maze/maze';
import type { Frame } from './camera';
import { GOLD } from './palette';
import { Sprites, type SpriteName } from './sprites';

export interface LineStyle {
  color: string;
  width: number;
  dash?: number[];
  alpha?: number;
  /** Right and down, so that two lines along one way both show. */
  shift?: number;
}

const BADGE_FONT = '700 16px system-ui, sans-serif';

/** One canvas. It measures in squares, from the maze's corner. */
export class Layer {
  readonly pen: CanvasRenderingContext2D;
  frame!: Frame;
  /** One CSS pixel, in squares. */
  pixel = 1;
  readonly #sprites = new Sprites();

  constructor(canvas: HTMLCanvasElement) {
    this.pen = canvas.getContext('2d')!;
  }

  /** `ratio` is the canvas's pixels to a CSS pixel. */
  clear(frame: Frame, ratio = devicePixelRatio): this {
    const { pen } = this;
    const { left, top, side } = (this.frame = frame);
    const [width, height] = [Math.round(frame.width * ratio), Math.round(frame.height * ratio)];
    if (pen.canvas.width !== width || pen.canvas.height !== height) {
      Object.assign(pen.canvas, { width, height });
    }
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    pen.setTransform(side * ratio, 0, 0, side * ratio, left * ratio, top * ratio);
    pen.lineCap = pen.lineJoin = 'round';
    this.pixel = 1 / side;
    return this;
  }

  fill({ row, column }: Square, color: string, inset = 0): void {
    this.pen.fillStyle = color;
    this.pen.fillRect(column + inset, row + inset, 1 - 2 * inset, 1 - 2 * inset);
  }

  lines(lines: Point[][], { color, width, dash = [], alpha = 1, shift = 0 }: LineStyle): void {
    const { pen } = this;
    pen.save();
    pen.translate(shift, shift);
    pen.beginPath();
    for (const line of lines) {
      line.forEach(({ x, y }, index) => (index ? pen.lineTo(x, y) : pen.moveTo(x, y)));
    }
    pen.setLineDash(dash);
    Object.assign(pen, { strokeStyle: color, lineWidth: width, globalAlpha: alpha }).stroke();
    pen.restore();
  }

  /** `part` of a circle, clockwise from the top. */
  ring({ x, y }: Point, radius: number, color: string, width: number, part = 1): void {
    this.pen.beginPath();
    this.pen.arc(x, y, radius, -Math.PI / 2, (2 * part - 0.5) * Math.PI);
    Object.assign(this.pen, { strokeStyle: color, lineWidth: width }).stroke();
  }

  /** A golden star, whose corners lie at each of `radii` in turn. */
  star({ x, y }: Point, rays: number, radii: number[], color: string, width: number): void {
    const { pen } = this;
    pen.beginPath();
    for (let corner = 0; corner < 2 * rays; corner++) {
      const [angle, radius] = [(corner * Math.PI) / rays, radii[corner % 2]!];
      pen.lineTo(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
    }
    pen.closePath();
    Object.assign(pen, { fillStyle: GOLD, strokeStyle: color, lineWidth: width }).fill();
    pen.stroke();
  }

  /** Text on a pill. */
  badge(text: string, at: Point, height: number, width: number, ground: string, ink: string): void {
    const { pen } = this;
    // Browsers round or enlarge a tiny font, so a badge is drawn 20 high and scaled.
    const wide = (20 * width) / height;
    pen.save();
    pen.translate(at.x, at.y);
    pen.scale(height / 20, height / 20);
    pen.beginPath();
    pen.roundRect(-wide / 2, -10, wide, 20, 10);
    Object.assign(pen, { fillStyle: ground, strokeStyle: ink, lineWidth: 1.5 }).fill();
    pen.stroke();
    Object.assign(pen, { fillStyle: ink, font: BADGE_FONT, textAlign: 'center' });
    pen.fillText(text, 0, 5.6, wide - 4);
    pen.restore();
  }

  /** A sprite that is drawn in many sizes must always be scaled from the same one, `from`. */
  sprite(name: SpriteName, { x, y }: Point, size: number, from = size): void {
    const image = this.#sprites.get(name, from * this.frame.side);
    this.pen.drawImage(image, x - size / 2, y - size / 2, size, size);
  }
}
