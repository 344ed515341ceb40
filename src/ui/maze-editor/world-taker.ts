import { getContext, setContext } from 'svelte';

/** Takes Karel's and Reeborg's worlds out of the files, and gives back the others. */
type WorldTaker = (files: File[]) => Promise<File[]>;

const KEY = Symbol('world taker');

/** For a page that keeps more of a world than its maze. */
export function setWorldTaker(taker: WorldTaker): void {
  setContext(KEY, taker);
}

export function worldTaker(): WorldTaker {
  return getContext<WorldTaker | undefined>(KEY) ?? (async (files) => files);
}
