import { WebStorage } from '../../browser/web-storage';
import type { Target, WrittenCall } from '../../course/lesson';
import { writeMaze } from '../../maze/maze-text';
import { fromCall, fromFile, type MazeChoice } from './activity';
import type { MazeShelf } from './maze-shelf.svelte';

interface KeptPick {
  name: string;
  /** Set for a maze that the page does not start with: an opened one, or one from Check. */
  text?: string;
  target?: Target;
  call?: WrittenCall;
}

/** By the page's address, and for one tab. */
const picks = new WebStorage<KeptPick>('sessionStorage', 'dorys-maze/1/picked-maze/');

export function keepPick(page: string, shelf: MazeShelf, offered: MazeChoice[]): void {
  const { name, target, call } = shelf.picked;
  const isOffered = offered.includes(shelf.picked);
  picks.set(page, isOffered ? { name } : { name, text: writeMaze(shelf.maze), target, call });
}

/** The maze or call that was last picked on this page, unless the lesson has lost it. */
export function keptPick(page: string, offered: MazeChoice[]): MazeChoice | undefined {
  const { name, text, target, call } = picks.get(page) ?? { name: '' };
  const same = offered.find((choice) => choice.name === name);
  if (same || text === undefined) return same;
  return call ? fromCall(call) : fromFile({ name, text, target });
}
