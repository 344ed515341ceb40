import type { NamedMaze } from '../../../course/lesson';
import { InputError } from '../../../maze/input-error';
import { MAX_MAZE_BYTES } from '../../../maze/maze-text';
import { faultOfOtherExport, isOsmXml } from '../../../maze/streets/map-data';
import { readTown } from '../../../maze/streets/town-file';
import type { Town } from '../../../maze/town';

/** A file's name without its folders or its ending. */
export function titleOfFile(path: string): string {
  return path.replace(/^.*\/|\.\w+$/g, '') || 'My town';
}

const PACKED_MAP = /\.(pbf|osm\.(gz|bz2|zip))$/i;
const PACKED = 'this map is packed. Unpack it to an .osm file, or export one on openstreetmap.org.';

/** Empty for what is not text, such as a picture of a maze. */
async function textOf(file: File): Promise<string> {
  const { decodeText } = await import('../../../maze/text-file');
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    return decodeText(bytes);
  } catch {
    return '';
  }
}

/**
 * Goes by what the file holds, since an export may be called just `map`. Null for a file that may
 * be a maze instead. Throws an InputError for one that is neither.
 */
export async function townOfFile(file: File): Promise<{ town: Town; note?: string } | null> {
  const { name } = file;
  if (PACKED_MAP.test(name)) throw new InputError(PACKED);
  if (file.size > MAX_MAZE_BYTES) throw new InputError('a file can be at most 20 MB.');
  const text = await textOf(file);
  if (isOsmXml(text) || faultOfOtherExport(text) || /\.osm$/i.test(name)) {
    const { townOfOsm } = await import('../../../maze/streets/read-osm');
    const { town, isTrimmed } = townOfOsm(text, titleOfFile(name));
    const note = `${name} has too many roads for one town, so this is its middle.`;
    return isTrimmed ? { town, note } : { town };
  }
  // Reeborg's worlds are JSON too.
  return /^\s*\{.*"format"\s*:/s.test(text) ? { town: readTown(text) } : null;
}

/** The mazes of every course in the studio, the playground's first. */
export async function studioMazes(): Promise<NamedMaze[]> {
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
