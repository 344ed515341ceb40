import { generateMaze, GENERATORS, readSize, type GeneratorKind } from '../../maze/generate';
import { InputError } from '../../maze/input-error';
import { writeMaze } from '../../maze/maze-text';
import { EXIT } from '../report';

export interface GenerateOptions {
  size: string;
  seed: number;
}

export async function generateCommand(name: string, options: GenerateOptions): Promise<number> {
  const kinds = Object.keys(GENERATORS) as GeneratorKind[];
  const kind = kinds.find((each) => each === name.toLowerCase());
  if (!kind) throw new InputError(`There is no kind "${name}". The kinds are ${kinds.join(', ')}.`);
  const maze = generateMaze(kind, readSize(options.size), options.seed, GENERATORS[kind].typical);
  process.stdout.write(writeMaze(maze));
  return EXIT.success;
}
