import { DIRECTIONS, squareOf, type Maze, type Square } from '../maze';
import { writeDetails } from './details';

export interface Range {
  fewest: number;
  most: number;
}

/** What a world leaves to chance. A list of one square, or of none, leaves nothing. */
export interface Chances {
  starts: Square[];
  goals: Square[];
  anyFacing: boolean;
  /** By a square's index. */
  piles: Map<number, Range>;
}

function constant(comment: string, name: string, items: string[]): string {
  return `// ${comment}\nconst ${name} = [\n${items.map((item) => `  ${item},\n`).join('')}];\n`;
}

const quoted = (text: string): string => `'${text}'`;
const fields = ({ row, column }: Square): string => `row: ${row}, column: ${column}`;
const literal = (square: Square): string => `{ ${fields(square)} }`;

const BETWEEN = `function between(fewest: number, most: number): number {
  return fewest + Math.floor(Math.random() * (most - fewest + 1));
}

function oneOf<T>(choices: T[]): T {
  return choices[between(0, choices.length - 1)];
}
`;

/** What a generator picks from, in any language. */
export interface Choices {
  rows: string[];
  /** The lines below the rows that every maze has. */
  fixed: string[];
  starts: Square[];
  goals: Square[];
  facings: readonly string[];
  piles: (Square & Range)[];
}

/** Null where every maze would be this one. */
export function choicesOf(maze: Maze, chances: Chances): Choices | null {
  const { starts, goals, anyFacing, piles } = chances;
  if (starts.length < 2 && goals.length < 2 && !anyFacing && piles.size === 0) return null;
  const { width, height, tiles, dory, nemo, facing, shells = {} } = maze;
  return {
    rows: Array.from({ length: height }, (_, row) => tiles.slice(row * width, (row + 1) * width)),
    fixed: writeDetails({
      ...maze,
      nemo: null,
      facing: anyFacing ? undefined : facing,
      shells: Object.fromEntries(Object.entries(shells).filter(([at]) => !piles.has(Number(at)))),
    }),
    starts: starts.length > 1 ? starts : [dory],
    goals: !nemo ? [] : goals.length > 1 ? goals : [nemo],
    facings: anyFacing ? DIRECTIONS : [],
    piles: [...piles].map(([at, range]) => ({ ...squareOf(maze, at), ...range })),
  };
}

/** A generate.ts for a teacher to read and change. */
export function generatorText({ rows, fixed, starts, goals, facings, piles }: Choices): string {
  const constants = [
    constant('The squares, without Dory and Nemo.', 'ROWS', rows.map(quoted)),
    constant('The lines below the rows that every maze has.', 'FIXED', fixed.map(quoted)),
    constant('Where Dory may start.', 'STARTS', starts.map(literal)),
  ];
  const steps: string[] = [];
  if (goals.length > 0) {
    constants.push(constant('Where Nemo may be.', 'GOALS', goals.map(literal)));
    steps.push('const goal = oneOf(GOALS);', 'lines.push(`nemo: ${goal.row},${goal.column}`);');
  }
  if (facings.length > 0) {
    constants.push(constant('The ways that Dory may face.', 'FACINGS', facings.map(quoted)));
    steps.push('lines.push(`facing: ${oneOf(FACINGS)}`);');
  }
  if (piles.length > 0) {
    const items = piles.map((it) => `{ ${fields(it)}, fewest: ${it.fewest}, most: ${it.most} }`);
    constants.push(constant('The piles of shells whose size varies.', 'PILES', items));
    steps.push(
      'for (const { row, column, fewest, most } of PILES) {',
      '  lines.push(`shells ${between(fewest, most)}: ${row},${column}`);',
      '}',
    );
  }
  const body = [
    'const squares = ROWS.map((row) => [...row]);',
    'const start = oneOf(STARTS);',
    "squares[start.row][start.column] = 'D';",
    "const lines = [...squares.map((row) => row.join('')), ...FIXED];",
    ...steps,
    "return lines.join('\\n');",
  ];
  return [
    '// Makes a maze for each seed, which decides what Math.random() gives.\n' +
      '// Rows and columns count from 0 at the top left.\n',
    ...constants,
    BETWEEN,
    `export default function generate(): string {\n${body.map((line) => `  ${line}\n`).join('')}}\n`,
  ].join('\n');
}
