import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';

export const SOLUTION = readFileSync('lessons/045-find-nemo/solution.ts', 'utf8');
export const PYTHON_SOLUTION = readFileSync('lessons/045-find-nemo/solution.py', 'utf8');
const PYTHON_SWIM = /for \w+ in range[^]*?(?=\n {4}elif)/;
const SWIM = /for \(let column[^]*?\n {8}}/;

const changing = (solution) => (from, to) => {
  if (solution.replace(from, to) === solution) throw new Error(`The solution has no ${from}.`);
  return solution.replace(from, to);
};
const changed = changing(SOLUTION);
const changedPython = changing(PYTHON_SOLUTION);

/** Answers to the assignment, each with the score that the rubric's own words give it. */
const USUAL = [
  [100, SOLUTION],
  [100, changed(SWIM, 'while (!maze.isDone()) if (!maze.moveRight()) maze.moveUp();')],
  [100, changed('command.charAt(0)', 'command[0]')],
  [100, changed("'Command: '", "'Command? '")],
  [95, changed('maze.moveLeft()', 'maze.moveRight()')],
  [90, changed(SWIM, 'for (let i = 1; i < maze.getWidth(); i++) maze.moveRight();')],
  [90, changed('column < maze.getWidth()', 'column < 10')],
  [70, changed('let column = 1', 'let column = 2')],
  [0, changed('switch (', 'switch ((')],
];
const RUNAWAYS = [
  [0, changed('let lastMoveWorked', 'while (true) {}\n$&')],
  [90, changed(SWIM, 'while (!maze.isDone()) maze.moveRight();')],
  [
    95,
    changed(
      'lastMoveWorked = maze.moveDown();',
      'for (const a = []; ; ) a.push(new Uint8Array(1e7));',
    ),
  ],
];

/** The same answers as above. */
const PYTHON_USUAL = [
  [100, PYTHON_SOLUTION],
  [
    100,
    changedPython(
      PYTHON_SWIM,
      'while not maze.is_done():\n            if not maze.move_right():\n                maze.move_up()',
    ),
  ],
  [100, changedPython('line[:1]', 'line[0:1]')],
  [100, changedPython('"Command: "', '"Command? "')],
  [95, changedPython('maze.move_left()', 'maze.move_right()')],
  [90, changedPython(PYTHON_SWIM, 'for i in range(1, maze.get_width()): maze.move_right()')],
  [90, changedPython('maze.get_width() - 1', '9')],
  [70, changedPython('maze.get_width() - 1', 'maze.get_width() - 2')],
  [0, changedPython('while True:', 'while True')],
];
const PYTHON_RUNAWAYS = [
  [0, changedPython('last_move_worked = False', 'while True: pass\n$&')],
  [90, changedPython(PYTHON_SWIM, 'while not maze.is_done(): maze.move_right()')],
  [
    95,
    changedPython(
      'last_move_worked = maze.move_down()',
      'a = []\n        while True: a.append(bytearray(10 ** 7))',
    ),
  ],
];

const ANSWERS = {
  typescript: { usual: USUAL, runaways: RUNAWAYS, file: 'controller.ts' },
  python: { usual: PYTHON_USUAL, runaways: PYTHON_RUNAWAYS, file: 'controller.py' },
};

/** One student in 40 hands in a runaway. No two programs are the same text. The languages take turns. */
export function madeUpClass(size, languages = ['typescript']) {
  return Array.from({ length: size }, (_, index) => {
    const language = languages[index % languages.length];
    const { usual, runaways, file } = ANSWERS[language];
    const kinds = index % 40 === 39 ? runaways : usual;
    const [score, code] = kinds[index % kinds.length];
    const own = code.replace(/lastMoveWorked|last_move_worked/g, `worked${index}`);
    return {
      name: `Tang${index}, Blue`,
      id: String(1000 + index),
      score,
      code: own,
      file,
      language,
    };
  });
}

export function canvasZip(students) {
  const files = students.map(({ name, id, code, late, file = 'controller.ts' }) => [
    `${name.replace(/\W/g, '').toLowerCase()}${late ? '_LATE' : ''}_${id}_9${id}_${file}`,
    typeof code === 'string' ? strToU8(code) : code,
  ]);
  return Buffer.from(zipSync(Object.fromEntries(files)));
}

/** Each student's `cell` is what stands in the assignment's column. */
export function canvasGradebook(students) {
  const rows = students.map(
    ({ name, id, cell = '' }) => `"${name}",${id},s${id},Reef 1,7.50,${cell}`,
  );
  const top = [
    'Student,ID,SIS Login ID,Section,Quiz (11),Find Nemo (12)',
    '    Points Possible,,,,10,100',
  ];
  return `${[...top, ...rows].join('\r\n')}\r\n`;
}
