import { generateMaze, GENERATORS, readSize, type GeneratorKind } from '../../maze/generate';
import { InputError } from '../../maze/input-error';
import { writeMaze } from '../../maze/maze-text';

interface GenerateOptions {
  size: string;
  seed: number;
}

export default async function generate(name: string, options: GenerateOptions): Promise<void> {
  const kinds = Object.keys(GENERATORS) as GeneratorKind[];
  const kind = kinds.find((each) => each === name.toLowerCase());
  if (!kind) throw new InputError(`There is no kind "${name}". The kinds are ${kinds.join(', ')}.`);
  const maze = generateMaze(kind, readSize(options.size), options.seed, GENERATORS[kind].typical);
  process.stdout.write(writeMaze(maze));
}
