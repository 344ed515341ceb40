import type { ValueType } from '../../program/ability';
import type { Language } from '../language';
import { faultOfHelperName, programImporting } from './helper-files';
import { snakeCase } from './names';

const TYPE_NAMES: Record<ValueType, string> = {
  boolean: 'bool',
  number: 'int',
  text: 'str',
  direction: 'str',
  facing: 'str',
  sight: 'str',
  pearls: 'list[Pearl]',
  hunters: 'list[Hunter]',
  nothing: 'None',
};

const PLAYGROUND = `# Type "maze." to see all that Dory can do.
maze.move_right()
print("To the right there is", maze.look("right"))
`;

/** Imports may come first. Group 1 is a comment, and group 3 a docstring. */
const OPENING = /\s+|#!.*|#(.*)|("""|''')([^]*?)\2|(?:import|from)\b.*/gy;
/** Outside any function, it has a block, makes a call, asks for a line, or it has a `main`. */
const RUNS =
  /^((while|for|if)\b.*:[ \t]*(#.*)?$|[\w.]+\(.*\)[ \t]*(#.*)?$|def main\(|\w+ *=.*\binput\()/m;
const DEFINES = /^(def \w+ *\(|class \w+ *[(:])/m;
const JAVASCRIPT =
  /^[ \t]*((export|function) .*[{;]|(const|let) \w+ *=.*|maze\.[a-z]+[A-Z].*;)[ \t]*$/m;

export const python: Language = {
  id: 'python',
  name: 'Python',
  mainFile: 'controller.py',
  ending: '.py',
  endings: ['.py'],
  otherEndings: [],
  lesserFiles: {
    declarations: /\.pyi$/i,
    tooling:
      /(^|\/)(tests?\/[^/]*|test_[^/]*|[^/]*_test|tests?|setup|conftest|activate_this|__init__)\.py$/i,
    compiled: /\.pyc$/i,
  },
  lineComment: '#',
  spell: snakeCase,
  signatureOf({ parameters, result }) {
    const written = parameters.map(
      ({ name, type, isOptional }) => `${name}: ${TYPE_NAMES[type]}${isOptional ? ' = …' : ''}`,
    );
    return `(${written.join(', ')}) -> ${TYPE_NAMES[result]}`;
  },
  basics: [
    { call: ['', 'print', '(…)'], summary: 'Prints its values on one line of the console.' },
    {
      call: ['', 'input', '(text: str) -> str'],
      summary:
        'Shows the text in the console, waits for a line to be typed, and returns that line.',
    },
  ],
  ideas: {
    switch: { label: 'match', noun: 'a “match”' },
    function: {
      counts: 'It counts only if it is called and does something. main() does not count.',
    },
  },
  playground: PLAYGROUND,
  blankProgram: (comment) => `# ${comment}\n`,
  blankHelper: (stem) => `# Use what you write here with: from ${stem} import …\n`,
  faultOfHelperName,
  programImporting,
  openingComment: (text) =>
    [...text.matchAll(OPENING)]
      .flatMap(([, comment, , docstring]) => (comment ?? docstring)?.split(/\r?\n/) ?? [])
      .map((line) => line.replace(/^[\s#]+|[\s#]+$/g, ''))
      .filter(Boolean),
  roleOf(text) {
    if (JAVASCRIPT.test(text)) return null;
    return RUNS.test(text) ? 'main' : DEFINES.test(text) ? 'helper' : null;
  },
};
