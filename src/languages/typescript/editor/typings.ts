import { HUNTER_KINDS } from '../../../engine/hunters';
import { SIGHTS } from '../../../engine/world';
import { DIRECTIONS } from '../../../maze/maze';
import { ABILITIES, ABILITY_NAMES, type AbilityName } from '../../../program/abilities';
import type { ValueType } from '../../../program/ability';
import { typescript } from '../index';
import { CONSOLE } from '../console-methods';
import { CHECK_TYPINGS } from './check-typings';

const union = (words: readonly string[]): string => words.map((word) => `'${word}'`).join(' | ');

const TYPES: Partial<Record<ValueType, string>> = {
  pearls: 'interface Pearl { row: number; column: number; power: boolean }',
  hunters: `interface Hunter { row: number; column: number; kind: ${union(HUNTER_KINDS)}; resting: boolean }`,
};

/** The global declarations that a learner's files are written against. */
export function typingsFor(abilities: readonly AbilityName[]): string {
  const methods = abilities.map(
    (name) =>
      `  /** ${ABILITIES[name].summary} */\n  ${name}${typescript.signatureOf(ABILITIES[name])};`,
  );
  const consoleMethods = Object.entries(CONSOLE).map(
    ([name, [parameters, summary]]) => `  /** ${summary} */\n  ${name}(${parameters}): void;`,
  );
  // A type is declared only with its ability, so that learners are otherwise free to use the name.
  const types = new Set(abilities.flatMap((name) => TYPES[ABILITIES[name].result] ?? []));
  // `string & {}` keeps the four completions, yet accepts an element of a plain array of strings.
  return `
type Direction = ${union(DIRECTIONS)} | (string & {});
type Sight = ${union(SIGHTS)};
${[...types].join('\n')}

/** The maze that Dory swims in. Rows and columns count from 0 at the top left. */
interface Maze {
${methods.join('\n')}
}

declare const console: {
${consoleMethods.join('\n')}
};

/** Shows the text in the console, waits for a line to be typed, and returns that line. */
declare function prompt(text?: string): string;

/** A copy of the value and of everything inside it. Objects of a class become plain objects. */
declare function structuredClone<T>(value: T): T;
`;
}

/** These let a teacher's own editor complete and check the code in a course's folder. */
export function projectFiles(): Record<string, string> {
  const config = {
    compilerOptions: {
      strict: true,
      noEmit: true,
      lib: ['es2023'],
      types: [],
      module: 'preserve',
      moduleDetection: 'force',
    },
    include: ['maze.d.ts', 'lessons'],
  };
  return {
    'maze.d.ts': typingsFor(ABILITY_NAMES) + CHECK_TYPINGS,
    'tsconfig.json': `${JSON.stringify(config, null, 2)}\n`,
  };
}
