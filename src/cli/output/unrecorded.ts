// Version 0.1 kept no record of what it wrote, so its output is known by what it holds.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { mazeToSvg } from '../../maze/export/svg';
import { chunksOf, holdsMazeText } from '../../maze/formats/png-chunks';
import { readMaze } from '../../maze/maze-text';
import { bytesAt, hashAt, hashOf } from './on-disk';

/** A file that cannot be read as ours is not ours. */
function attempt<T>(read: () => T, otherwise: T): T {
  try {
    return read();
  } catch {
    return otherwise;
  }
}

/** The service worker lists the site's files, each with its hash unless its name holds one. */
export function siteFilesIn(folder: string): string[] {
  return attempt(() => {
    const text = (path: string): string => String(bytesAt(folder, path));
    const [, list] = /^self\.SITE_FILES = (.*);\n/.exec(text('service-worker.js'))!;
    const listed = (JSON.parse(list!) as { url: string; revision: string | null }[])
      .map(({ url, revision }) => ({ path: decodeURIComponent(url), revision }))
      .filter(({ path }) => !path.includes('..'))
      .filter(({ path, revision }) => revision === null || revision === hashAt(folder, path))
      .map(({ path }) => path);
    // The list leaves out the map's files, which the scripts name, and the notices.
    const assets = readdirSync(join(folder, 'assets')).map((name) => `assets/${name}`);
    const map = assets.filter((path) => /^assets\/maplibre.*-[\w-]{8}\.(js|css)$/.test(path));
    const scripts = [...listed, ...map].filter((path) => path.endsWith('.js')).map(text);
    return [
      'service-worker.js',
      ...listed,
      ...map.filter((path) => scripts.some((each) => each.includes(path.slice('assets/'.length)))),
      ...(/^Dory's Maze\n[^]*\nIt bundles the software below\.\n/.test(text('notices.txt'))
        ? ['notices.txt']
        : []),
    ];
  }, []);
}

function readZip(zip: Buffer, wanted: string[]): { names: string[]; files: Uint8Array[] } {
  const names: string[] = [];
  const files = unzipSync(zip, {
    filter: ({ name }) => names.push(name) > 0 && wanted.includes(name),
  });
  return { names, files: wanted.map((name) => files[name]!) };
}

export function isScormPackage(zip: Buffer): boolean {
  return attempt(() => {
    const { names, files } = readZip(zip, ['imsmanifest.xml']);
    const manifest = strFromU8(files[0]!);
    return (
      manifest.includes('<manifest identifier="dorys-maze-') &&
      manifest.match(/<file href=/g)?.length === names.length - 1
    );
  }, false);
}

/** Of setup.sh followed by run_autograder, which are the parts that a teacher might change. */
const AUTOGRADER_SCRIPTS = 'd39a614b2642168dfeb79f5f3bc6f329900ebdf0954510a7f4a33a4e770031b5';

export function isAutograder(zip: Buffer): boolean {
  return attempt(() => {
    const { names, files } = readZip(zip, ['setup.sh', 'run_autograder']);
    const own =
      /^(setup\.sh|run_autograder|(lessons|package)\.json|(dist\/(cli|python)|node_modules)\/.+)$/;
    return (
      names.every((name) => own.test(name)) && hashOf(Buffer.concat(files)) === AUTOGRADER_SCRIPTS
    );
  }, false);
}

export function isAutograderResult(bytes: Buffer): boolean {
  return /^\{"output_format":"text","stdout_visibility":"hidden",.*"tests":\[.*\}$/s.test(
    String(bytes),
  );
}

/** A drawing program keeps the maze's text, but lays out the rest of the file in its own way. */
export function isMazePicture(bytes: Buffer): boolean {
  const [, text] = /<metadata id="dorys-maze">\n([^<]*)</.exec(String(bytes)) ?? [];
  return attempt(() => {
    if (text) return mazeToSvg(readMaze(text)) === String(bytes);
    const chunks = chunksOf(bytes).map((chunk) => (holdsMazeText(chunk) ? 'maze' : chunk.type));
    return /^IHDR(,IDAT)+,maze,IEND$/.test(chunks.join());
  }, false);
}

export function isTown(bytes: Buffer): boolean {
  return attempt(() => {
    const town = JSON.parse(String(bytes)) as object;
    return (
      Object.keys(town).join() === 'format,id,name,maze,points,bends,roads,bounds,attribution' &&
      `${JSON.stringify(town)}\n` === String(bytes)
    );
  }, false);
}
