import { basename, extname, parse } from 'node:path';
import { countPearls } from '../../engine/pearls';
import { inFile, InputError } from '../../maze/input-error';
import { writeMaze } from '../../maze/maze-text';
import { readText } from '../files';
import { conversionWriter } from '../output/conversion';
import { isTown } from '../output/unrecorded';
import { EXIT, plain, printJson, type CommonOptions } from '../report';

export interface StreetsOptions extends CommonOptions {
  out: string;
}

export async function streetsCommand(file: string, { out, json }: StreetsOptions): Promise<number> {
  const ending = extname(out).toLowerCase();
  if (ending !== '.json' && ending !== '.txt') {
    throw new InputError(`--out cannot write ${out}. End it in .json or .txt.`);
  }
  const write = conversionWriter(out, { command: 'streets', inputs: [file], recognise: isTown });
  // Only this command needs the XML parser, so the others start without it.
  const { townOfOsm } = await import('../../maze/streets/read-osm');
  const { writeTown } = await import('../../maze/streets/town-file');
  const text = readText(file);
  const { town, isTrimmed } = inFile(basename(file), () => townOfOsm(text, parse(file).name));
  write(ending === '.json' ? writeTown(town) : writeMaze(town.maze));

  const { id, name, attribution } = town;
  const { width, height } = town.maze;
  const pearls = countPearls(town.maze);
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
