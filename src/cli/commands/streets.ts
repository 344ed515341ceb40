import { writeFileSync } from 'node:fs';
import { basename, extname, parse, resolve } from 'node:path';
import { inFile, InputError } from '../../maze/input-error';
import { TILE } from '../../maze/maze';
import { writeMaze } from '../../maze/maze-text';
import type { Town } from '../../maze/town';
import { readText } from '../files';
import { EXIT, plain, printJson, type CommonOptions } from '../report';

export interface StreetsOptions extends CommonOptions {
  out: string;
}

function save(out: string, text: string): void {
  try {
    writeFileSync(out, text);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === 'ENOENT' ? 'there is no such folder' : message;
    throw new InputError(`Cannot write ${out}: ${cause}.`);
  }
}

function countPearls({ maze }: Town): number {
  return [...maze.tiles].filter((tile) => tile === TILE.pearl || tile === TILE.powerPearl).length;
}

export async function streetsCommand(file: string, { out, json }: StreetsOptions): Promise<number> {
  const ending = extname(out).toLowerCase();
  if (ending !== '.json' && ending !== '.txt') {
    throw new InputError(`--out cannot write ${out}. End it in .json or .txt.`);
  }
  if (resolve(out) === resolve(file)) {
    throw new InputError(`--out would overwrite ${file}. Choose another name.`);
  }
  // Only this command needs the XML parser, so the others start without it.
  const { townOfOsm } = await import('../../maze/streets/read-osm');
  const { writeTown } = await import('../../maze/streets/town-file');
  const text = readText(file);
  const { town, isTrimmed } = inFile(basename(file), () => townOfOsm(text, parse(file).name));
  save(out, ending === '.json' ? writeTown(town) : writeMaze(town.maze));

  const { id, name, attribution } = town;
  const { width, height } = town.maze;
  const pearls = countPearls(town);
  if (json) {
    printJson({ id, name, width, height, pearls, trimmed: isTrimmed, attribution });
  } else {
    const lines = [
      `${name}: ${width} wide, ${height} high, ${pearls} pearls`,
      ...(isTrimmed ? ['The file has too many roads for one town, so this is its middle.'] : []),
      `Wherever you show it, credit the map: ${attribution}`,
      `Wrote ${out}`,
    ];
    process.stdout.write(plain(`${lines.join('\n')}\n`));
  }
  return EXIT.success;
}
