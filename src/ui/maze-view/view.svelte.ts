import type { Maze, Point } from '../../maze/maze';
import {
  FOOTER_HEIGHT,
  frameOf,
  MAX_SIDE,
  pointUnder,
  READABLE_SIDE,
  wholeSide,
  zoomed,
  type Frame,
  type Size,
} from './camera';

/** Which part of a maze is in sight. A maze of another size starts out whole again. */
export class View {
  width = $state(0);
  height = $state(0);
  hasFooter = $state(false);
  /** `centre` is null while the view follows Dory. */
  #zoom = $state.raw<{ size: string; side: number; centre: Point | null } | null>(null);

  constructor(private readonly subject: { readonly maze: Maze }) {}

  get isZoomed(): boolean {
    return this.#side > this.#fitting;
  }

  get isFollowing(): boolean {
    return this.isZoomed && this.#zoom!.centre === null;
  }

  get canZoomIn(): boolean {
    return this.#side < MAX_SIDE;
  }

  frame(dory: Point): Frame {
    const frame = frameOf(this.subject.maze, this.#room, this.#side, this.#zoom?.centre ?? dory);
    return { ...frame, height: this.height };
  }

  zoom(factor: number): void {
    const side = zoomed(this.#side, factor, this.#fitting);
    const centre = this.isZoomed ? this.#zoom!.centre : null;
    this.#zoom = side === null ? null : { size: this.#size, side, centre };
  }

  fit(): void {
    this.#zoom = null;
  }

  follow(): void {
    if (!this.isZoomed) this.zoom(Math.max(1.5, READABLE_SIDE / this.#side));
    this.#zoom &&= { ...this.#zoom, centre: null };
  }

  centreOn(centre: Point): void {
    if (this.isZoomed) this.#zoom = { ...this.#zoom!, centre };
  }

  pan(frame: Frame, right: number, down: number): void {
    this.centreOn(pointUnder(frame, frame.width / 2 - right, this.#room.height / 2 - down));
  }

  get #room(): Size {
    const { width, height } = this;
    return { width, height: height - (this.hasFooter ? FOOTER_HEIGHT : 0) };
  }

  get #size(): string {
    return `${this.subject.maze.width}x${this.subject.maze.height}`;
  }

  get #fitting(): number {
    return wholeSide(this.subject.maze, this.#room);
  }

  get #side(): number {
    return Math.max(this.#fitting, this.#zoom?.size === this.#size ? this.#zoom.side : 0);
  }
}
