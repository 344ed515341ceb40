import { InputError } from '../../../maze/input-error';
import { MAX_MAZE_BYTES } from '../../../maze/maze-text';
import { readTown } from '../../../maze/streets/town-file';
import type { Town } from '../../../maze/town';

export interface StudioMaze {
  name: string;
  text: string;
}

/** A file's name without its folders or its ending. */
export function titleOfFile(path: string): string {
  return path.replace(/^.*\/|\.\w+$/g, '') || 'My town';
}

export function mayBeTown({ name }: File): boolean {
  return /\.(osm|xml|json|pbf)$/i.test(name);
}

/** Null for a file that may be a maze instead. Throws an InputError for one that is neither. */
export async function townOfFile(file: File): Promise<Town | null> {
  if (!mayBeTown(file)) return null;
  if (file.size > MAX_MAZE_BYTES) throw new InputError('a file can be at most 20 MB.');
  const { decodeText } = await import('../../../maze/text-file');
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  // Reeborg's worlds are JSON too.
  if (/\.json$/i.test(file.name)) return /"format"\s*:/.test(text) ? readTown(text) : null;
  const { townOfOsm } = await import('../../../maze/streets/read-osm');
  return townOfOsm(text, titleOfFile(file.name)).town;
}

/** The mazes of every course in the studio, the playground's first. */
export async function studioMazes(): Promise<StudioMaze[]> {
  const { allDrafts } = await import('../../studio/drafts.svelte');
  const files = (await allDrafts()).flatMap((draft) => Object.entries(draft.files));
  return [/^mazes\/[^/]+\.txt$/, /^lessons\/[^/]+\/mazes\/[^/]+\.txt$/].flatMap((pattern) =>
    files
      .filter(([path]) => pattern.test(path))
      .map(([path, text]) => {
        const lesson = /^lessons\/([^/]+)/.exec(path)?.[1];
        return { name: titleOfFile(path) + (lesson ? ` (${lesson})` : ''), text };
      }),
  );
}
