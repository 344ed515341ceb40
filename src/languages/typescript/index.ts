import type { ValueType } from '../../program/ability';
import type { Language } from '../language';

const TYPE_NAMES: Record<ValueType, string> = {
  boolean: 'boolean',
  number: 'number',
  text: 'string',
  direction: 'Direction',
  // As an argument a Direction may be any string, but an answer is always one of the four.
  facing: "'left' | 'right' | 'up' | 'down'",
  sight: 'Sight',
  pearls: 'Pearl[]',
  hunters: 'Hunter[]',
  nothing: 'void',
};

const PLAYGROUND = `export default function controller(maze: Maze) {
  // Type "maze." to see all that Dory can do.
  maze.moveRight();
  console.log('To the right there is', maze.look('right'));
}
`;

/** Imports, a `#!` line and directives such as 'use strict' may come first. Group 1 is a comment. */
const OPENING = /\s+|(\/\/.*|\/\*[^]*?\*\/)|#!.*|(?:import\b[^'"]*)?['"].*?['"];?/gy;
const CONTROLLER =
  /\bfunction\s+controller\s*\(|\bexport\s+default\s+(controller\b|(async\s+)?(function\b\s*\w*\s*)?\(\s*(maze|\w+\s*:\s*Maze)\b)/;
const EXPORT = /^\s*export\b/m;

export const typescript: Language = {
  id: 'typescript',
  name: 'TypeScript',
  mainFile: 'controller.ts',
  ending: '.ts',
  endings: ['.ts', '.js'],
  otherEndings: ['.mts', '.mjs', '.tsx', '.jsx'],
  lesserFiles: {
    declarations: /\.d(-\d+)?\.ts$/i,
    // These have a default export too.
    tooling: /\.(config|test|spec)\.\w+$/i,
    compiled: /\.m?js$/i,
  },
  lineComment: '//',
  spell: (name) => name,
  signatureOf({ parameters, result }) {
    const written = parameters.map(
      ({ name, type, isOptional }) => `${name}${isOptional ? '?' : ''}: ${TYPE_NAMES[type]}`,
    );
    return `(${written.join(', ')}): ${TYPE_NAMES[result]}`;
  },
  basics: [
    { call: ['console.', 'log', '(value, …)'], summary: 'Prints one line in the console.' },
    {
      call: ['', 'prompt', '(text): string'],
      summary: 'Shows the text, waits for a line to be typed, and returns that line.',
    },
  ],
  playground: PLAYGROUND,
  blankProgram: (comment) =>
    `export default function controller(maze: Maze) {\n  // ${comment}\n}\n`,
  blankHelper: (stem) => `// Use what you export here with: import { … } from './${stem}';\n`,
  faultOfHelperName: (stem) =>
    /^[\p{L}\d_-]{1,40}$/u.test(stem) ? null : 'Use letters, digits, - and _, as in queue.ts.',
  openingComment: (text) =>
    [...text.matchAll(OPENING)]
      .flatMap(([, comment]) => comment?.split(/\r?\n/) ?? [])
      .map((line) => line.replace(/^[\s/*]+|[\s/*]+$/g, ''))
      .filter(Boolean),
  // A file that exports nothing is of no use to another, so it is not a helper.
  roleOf: (text) => (CONTROLLER.test(text) ? 'main' : EXPORT.test(text) ? 'helper' : null),
};
