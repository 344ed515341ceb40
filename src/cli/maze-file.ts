import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { importMaze, type ImportAnswers, type Imported } from '../maze/import-maze';
import { inFile, InputError } from '../maze/input-error';
import { lostAsMaze } from '../maze/lost-as-maze';
import type { Maze } from '../maze/maze';
import { readMaze } from '../maze/maze-text';
import { isFile, PACKAGE_ROOT, readBytes } from './files';

type Question = Extract<Imported, { kind: 'question' }>;

/** `lost` has a sentence for each thing in the file that the maze does not hold. */
interface OpenedMaze {
  maze: Maze;
  lost: string[];
}

export const ROLE_NAMES = 'dory, nemo, wall, water, shark, jellyfish, pearl, powerPearl, hunter';

/** How an empty cell or a space is written in `--legend`. */
export const BLANK_NAME = 'space';

function shellWord(word: string): string {
  if (/^[\w=,./:+-]+$/.test(word)) return word;
  return process.platform === 'win32' ? `"${word}"` : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** The call to make next, with the answers that were already given. */
function howToAnswer(path: string, question: Question, given: ImportAnswers): string {
  if (question.picture)
    return `Give them as --size:\n  dory maze ${shellWord(path)} --size COLUMNSxROWS`;
  const likely = Object.entries(question.guess);
  const legend = [...Object.entries(given.legend ?? {}), ...likely]
    .map(([symbol, role]) => `${symbol === ' ' ? BLANK_NAME : symbol}=${role}`)
    .join(',');
  const call = ['dory maze', shellWord(path), ...(legend ? ['--legend', shellWord(legend)] : [])];
  if (given.size) call.push(`--size ${given.size.columns}x${given.size.rows}`);
  for (const fish of ['dory', 'nemo'] as const) {
    const square = given[fish];
    if (likely.length === 0 && question.missing.includes(fish)) call.push(`--${fish} ROW,COL`);
    else if (square) call.push(`--${fish} ${square.row},${square.column}`);
  }
  const advice =
    likely.length > 0
      ? `The roles are ${ROLE_NAMES}.\nGive each symbol its role, correcting this guess`
      : `Rows go from 0 to ${question.height - 1} and columns from 0 to ${question.width - 1}`;
  return `${advice}:\n  ${call.join(' ')}`;
}

export function importMazeFile(
  path: string,
  answers: ImportAnswers,
  lastAdvice = '',
): OpenedMaze & { format: string } {
  const file = { name: basename(path), bytes: readBytes(path) };
  return inFile(file.name, () => {
    const imported = importMaze(file, answers);
    if (imported.kind === 'maze') return { ...imported, lost: lostAsMaze(imported) };
    const advice = howToAnswer(path, imported, answers);
    throw new InputError(`${imported.message}\n${advice}${lastAdvice}`);
  });
}

/** For the commands that have no options to answer a question with. */
function readMazeFile(path: string): OpenedMaze {
  return importMazeFile(path, {}, ' --out converted.txt\nThen use converted.txt.');
}

/** By its path, or else by the name of one of the course's own mazes, with or without `.txt`. */
export async function findMaze(name: string, course = PACKAGE_ROOT): Promise<OpenedMaze> {
  const spellings = (path: string): string[] => [path, `${path}.txt`];
  const file = [name, join(course, 'mazes', name)].flatMap(spellings).find(existsSync);
  if (file || !isFile(course)) return readMazeFile(file ?? name);
  const { readCourseFiles } = await import('./course-folder');
  const files = await readCourseFiles(course);
  const zipped = spellings(`mazes/${name}`).find((path) => Object.hasOwn(files, path));
  if (!zipped) return readMazeFile(name);
  return { maze: inFile(zipped, () => readMaze(files[zipped]!)), lost: [] };
}
