import { basename } from 'node:path';
import { importMaze, type ImportAnswers, type Imported } from '../maze/import-maze';
import { inFile, InputError } from '../maze/input-error';
import type { Maze } from '../maze/maze';
import { readBytes } from './files';

type Question = Extract<Imported, { kind: 'question' }>;

export const ROLE_NAMES = 'dory, nemo, wall, water, shark, jellyfish, pearl, powerPearl, hunter';

/** How an empty cell or a space is written in `--legend`. */
export const BLANK_NAME = 'space';

function shellWord(word: string): string {
  return /^[\w=,./:+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** A symbol that occurs once is likely to be a fish, and the others to be in the way. */
function likelyLegend({ symbols, missing }: Question, given: ImportAnswers): string {
  const fish = [...missing];
  const likely = symbols
    .filter(({ role }) => role === null)
    .sort((a, b) => Number(b.symbol === 'S') - Number(a.symbol === 'S'))
    .map(({ symbol, count }) => {
      const obstacle = symbol === 'S' ? 'shark' : 'wall';
      return [symbol, (count === 1 && fish.shift()) || obstacle];
    });
  return [...Object.entries(given.legend ?? {}), ...likely]
    .map(([symbol, role]) => `${symbol === ' ' ? BLANK_NAME : symbol}=${role}`)
    .join(',');
}

function howToAnswer(path: string, question: Question, given: ImportAnswers): string {
  const call = `  dory maze ${shellWord(path)}`;
  if (question.symbols.some(({ role }) => role === null)) {
    const legend = shellWord(likelyLegend(question, given));
    return `Give each its role (${ROLE_NAMES}), for example:\n${call} --legend ${legend}`;
  }
  const options = question.missing.map((fish) => `--${fish} ROW,COL`).join(' ');
  const { width, height } = question;
  return `Rows go from 0 to ${height - 1} and columns from 0 to ${width - 1}:\n${call} ${options}`;
}

export function importMazeFile(
  path: string,
  answers: ImportAnswers,
  lastAdvice = '',
): { maze: Maze; format: string } {
  const file = { name: basename(path), bytes: readBytes(path) };
  return inFile(file.name, () => {
    const imported = importMaze(file, answers);
    if (imported.kind === 'maze') return imported;
    const advice = howToAnswer(path, imported, answers);
    throw new InputError(`${imported.message}\n${advice}${lastAdvice}`);
  });
}

/** For the commands that have no options to answer a question with. */
export function readMazeFile(path: string): Maze {
  return importMazeFile(path, {}, ' --out converted.txt\nThen use converted.txt.').maze;
}
