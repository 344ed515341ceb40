import { basename, extname, parse } from 'node:path';
import { countPearls } from '../../engine/pearls';
import { inFile, InputError } from '../../maze/input-error';
import { writeMaze } from '../../maze/maze-text';
import { townOfOsm } from '../../maze/streets/read-osm';
import { writeTown } from '../../maze/streets/town-file';
import { readText } from '../files';
import { conversionWriter } from '../output/conversion';
import { isTown } from '../output/unrecorded';
import { printResult, type CommonOptions } from '../report';

interface StreetsOptions extends CommonOptions {
  out: string;
}

export default async function streets(file: string, options: StreetsOptions): Promise<void> {
  const { out } = options;
  const ending = extname(out).toLowerCase();
  if (ending !== '.json' && ending !== '.txt') {
    throw new InputError(`--out cannot write ${out}. End it in .json or .txt.`);
  }
  const write = conversionWriter(out, { command: 'streets', inputs: [file], recognise: isTown });
  const text = readText(file);
  const { town, isTrimmed } = inFile(basename(file), () => townOfOsm(text, parse(file).name));
  write(ending === '.json' ? writeTown(town) : writeMaze(town.maze));

  const { id, name, attribution } = town;
  const { width, height } = town.maze;
  const pearls = countPearls(town.maze);
  const lines = [
    `${name}: ${width} wide, ${height} high, ${pearls} pearls`,
    ...(isTrimmed ? ['The file has too many roads for one town, so this is its middle.'] : []),
    `Wherever you show it, credit the map: ${attribution}`,
    `Wrote ${out}`,
  ];
  const facts = { id, name, width, height, pearls, trimmed: isTrimmed, attribution };
  printResult(options, facts, lines.join('\n'));
}
