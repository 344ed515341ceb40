import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';

export const SOLUTION = readFileSync('lessons/08-find-nemo/solution.ts', 'utf8');
const SWIM = /for \(let column[^]*?\n {8}}/;

function changed(from, to) {
  if (SOLUTION.replace(from, to) === SOLUTION) throw new Error(`The solution has no ${from}.`);
  return SOLUTION.replace(from, to);
}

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

/** One student in 40 hands in a runaway. No two programs are the same text. */
export function madeUpClass(size) {
  return Array.from({ length: size }, (_, index) => {
    const kinds = index % 40 === 39 ? RUNAWAYS : USUAL;
    const [score, code] = kinds[index % kinds.length];
    const own = code.replaceAll('lastMoveWorked', `worked${index}`);
    return { name: `Tang${index}, Blue`, id: String(1000 + index), score, code: own };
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
