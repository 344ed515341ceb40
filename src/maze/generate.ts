import { obstacles } from './generators/obstacles';
import { lagoon, open } from './generators/open-water';
import { loops, prim } from './generators/prim';
import { reef } from './generators/reef';
import { Sketch, type Size } from './generators/sketch';
import { InputError } from './input-error';
import type { Maze } from './maze';
import { MAX_MAZE_SIDE } from './maze-text';

export const GENERATORS = { open, lagoon, obstacles, prim, loops, reef };
export type GeneratorKind = keyof typeof GENERATORS;

export function readSize(text: string): Size {
  const [, width, height] = /^(\d+)x(\d+)$/i.exec(text) ?? [];
  if (!width) throw new InputError(`"${text}" is not a size. Write width x height, as in 10x5.`);
  return { width: Number(width), height: Number(height) };
}

/** The same kind, size, seed and variant always give the same maze. */
export function generateMaze(kind: GeneratorKind, size: Size, seed: number, variant = 0): Maze {
  const { minHeight, make } = GENERATORS[kind];
  const { width, height } = size;
  if (width < 2 || height < minHeight || Math.max(width, height) > MAX_MAZE_SIDE) {
    throw new InputError(
      `${width}x${height} does not fit: "${kind}" mazes go from 2x${minHeight} to 2048x2048.`,
    );
  }
  const mixed = [width, height, variant].reduce((sum, part) => Math.imul(sum, 8191) + part, seed);
  return make(new Sketch(size, mixed | 0), variant);
}
