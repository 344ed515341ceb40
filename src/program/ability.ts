import type { Action } from '../engine/moves';
import type { Level, Sight, World } from '../engine/world';
import { DIRECTIONS, type Direction, type Square } from '../maze/maze';

/** What an ability may do to the run that it is part of. */
export interface Turn {
  readonly level: Level;
  readonly world: World;
  /** Takes a tick, and says whether it succeeded. */
  act(action: Action): boolean;
  /** Counts the work of handing over a list, which grows with its length. */
  list(items: object[]): object[];
  inspect(square: Square): Sight;
  /** From Dory's square, where a thin wall hides the next one. */
  look(way: Direction): Sight;
  mark(square: Square, color: string): void;
}

export type AbilityResult = boolean | number | string | object[] | undefined;

/** Each language has its own name for these. */
export type ValueType =
  | 'boolean'
  | 'number'
  | 'text'
  | 'direction'
  | 'facing'
  | 'sight'
  | 'pearls'
  | 'hunters'
  | 'nothing';

export interface Parameter {
  name: string;
  type: ValueType;
  isOptional?: boolean;
}

export interface Ability {
  parameters: Parameter[];
  result: ValueType;
  summary: string;
  /** It only answers a question, so a call whose answer is not used does nothing. */
  sensor?: boolean;
  /** The arguments are whatever the learner passed. */
  run(turn: Turn, ...args: unknown[]): AbilityResult;
}

/** The learner passed something that the ability cannot use. */
export class ArgumentError extends Error {}

/** An argument that no ability can use, as the program's language speaks of it. */
export class Unusable {
  constructor(readonly words: string) {}
}

export function shown(value: unknown): string {
  if (value instanceof Unusable) return value.words;
  if (typeof value === 'string') return `'${value.slice(0, 40)}'`;
  return typeof value === 'object' ? 'an object or an array' : String(value);
}

export function direction(value: unknown): Direction {
  if (DIRECTIONS.includes(value as Direction)) return value as Direction;
  throw new ArgumentError(`needs 'left', 'right', 'up' or 'down', but was given ${shown(value)}.`);
}

export const DIRECTION: Parameter = { name: 'direction', type: 'direction' };

export function sensor(
  parameters: Parameter[],
  result: ValueType,
  summary: string,
  run: Ability['run'],
): Ability {
  return { parameters, result, summary, run, sensor: true };
}
