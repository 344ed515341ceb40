import { spellControls } from '../program/plain-text';
import type { Place } from '../program/problem';
import type { NearMiss } from './near-miss';

/** The first place where a run is not what it should be. */
export interface Difference {
  message: string;
  /** The same for everyone who went wrong in this way. It follows "31 students". */
  gist: string;
  /** How many events to show, so that the view stops on it. */
  events: number;
  /** The event that should not have happened, if there is one. */
  event?: number;
  /** The event of each move that Dory tried from the square where she went wrong. */
  tries?: number[];
  /** What `event` printed, if that is nearly right. */
  nearMiss?: NearMiss;
  /** Where the program threw, if that is what is wrong. */
  error?: Place;
  /** The first character of the output that differs. */
  outputAt?: number;
  /** Something is only absent, so an error that cut the run short is the real cause. */
  absent?: boolean;
  /** What Dory should have done after a bump, which still helps if she went on bumping. */
  instead?: string;
}

export function firstMismatch<T>(a: ArrayLike<T>, b: ArrayLike<T>): number {
  for (let index = 0; index < Math.max(a.length, b.length); index++) {
    if (a[index] !== b[index]) return index;
  }
  return -1;
}

export function quote(text: string): string {
  return `"${spellControls(text.length > 80 ? `${text.slice(0, 80)}…` : text)}"`;
}
