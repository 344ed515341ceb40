import { spellControls } from '../program/plain-text';

/** The first place where a run is not what it should be. */
export interface Difference {
  message: string;
  /** The same for everyone who went wrong in this way. It follows "31 students". */
  gist: string;
  /** How many events to show, so that the view stops on it. */
  events: number;
  /** The event whose line is to blame, if one is. */
  blame?: number;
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
