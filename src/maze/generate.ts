import { obstacles } from './generators/obstacles';
import { lagoon, open } from './generators/open-water';
import { grow, loops, prim, type Growth } from './generators/prim';
import { reef } from './generators/reef';
import { Sketch, type Size } from './generators/sketch';
import { pearls, town } from './generators/town';
import { InputError } from './input-error';
import type { Maze } from './maze';
import { MAX_MAZE_SIDE } from './maze-text';

export const GENERATORS = { open, lagoon, obstacles, prim, loops, reef, pearls, town };
export type GeneratorKind = keyof typeof GENERATORS;

export function readSize(text: string): Size {
  const [, width, height] = /^(\d+)x(\d+)$/i.exec(text) ?? [];
  if (!width) throw new InputError(`"${text}" is not a size. Write width x height, as in 10x5.`);
  return { width: Number(width), height: Number(height) };
}

function sketchFor(kind: GeneratorKind, size: Size, seed: number, variant: number): Sketch {
  const { minWidth = 2, minHeight } = GENERATORS[kind];
  const { width, height } = size;
  if (width < minWidth || height < minHeight || Math.max(width, height) > MAX_MAZE_SIDE) {
    throw new InputError(
      `${width}x${height} does not fit: "${kind}" mazes go from ${minWidth}x${minHeight} to 2048x2048.`,
    );
  }
  const mixed = [width, height, variant].reduce((sum, part) => Math.imul(sum, 8191) + part, seed);
  return new Sketch(size, mixed | 0);
}

/** The same kind, size, seed and variant always give the same maze. */
export function generateMaze(kind: GeneratorKind, size: Size, seed: number, variant = 0): Maze {
  return GENERATORS[kind].make(sketchFor(kind, size, seed, variant), variant);
}

/** The maze that `generateMaze('prim', …)` gives, with the order in which it grows. */
export function growPrim(size: Size, seed: number): Growth {
  return grow(sketchFor('prim', size, seed, 0), 0);
}
