import { beforeAll, describe, expect, test } from 'vitest';
import { openCourse } from '../../src/cli/course-folder';
import { checkLesson } from '../../src/course/check';
import { compileLesson } from '../../src/course/compile-lesson';
import { checkHeader } from '../../src/course/header-comment';
import { describeFailure } from '../../src/course/mistake-words';
import { sourceOf, tools } from './harness';

const source = (await openCourse()).lesson('find-nemo');
const solution = source.solution['controller.ts'];
const starter = source.starter['controller.ts'];
let lesson;
beforeAll(async () => (lesson = await compileLesson(source, tools)));

const check = (code) => checkLesson(lesson, sourceOf(code), tools);

function changed(from, to) {
  const code = solution.replace(from, to);
  expect(code).not.toBe(solution);
  return code;
}

const SWIM = /for \(let column[^]*?\n {8}}/;
const DODGE = 'if (!maze.moveRight()) { maze.moveUp(); maze.moveRight(); }';

describe('every right program passes', () => {
  test.each([
    ['s sets the boolean', SWIM, '$& lastMoveWorked = true;'],
    ['s clears the boolean', SWIM, '$& lastMoveWorked = false;'],
    ['s swims until it is done', SWIM, `while (!maze.isDone()) ${DODGE}`],
    [
      's looks before it swims',
      SWIM,
      "while (!maze.isDone()) maze.move(/shark|jelly/.test(maze.look('right')) ? 'up' : 'right');",
    ],
    ['s bumps into the edge once more', SWIM, '$& maze.moveRight();'],
    ['the first character by index', 'command.charAt(0)', 'command[0]'],
    [
      'the size in one call',
      /console.log\('Maze width[^]*?Height\(\)\);/,
      'console.log(`Maze width: ${maze.getWidth()}\\nMaze height:`, maze.getHeight());',
    ],
  ])('%s', async (_, from, to) => {
    expect(await check(changed(from, to))).toMatchObject({
      passed: true,
      score: 100,
      failure: null,
    });
  });
});

describe('one mistake costs only its own line', () => {
  test.each([
    [
      'the simple algorithm',
      SWIM,
      'for (let i = 1; i < maze.getWidth(); i++) maze.moveRight();',
      90,
      's dodges',
    ],
    [
      'the simple algorithm, spinning',
      SWIM,
      'while (!maze.isDone()) maze.moveRight();',
      90,
      's dodges',
    ],
    ['the width written in', 'column < maze.getWidth()', 'column < 10', 90, 's crosses'],
    ['l goes right', 'maze.moveLeft()', 'maze.moveRight()', 95, 'l moves'],
    ['l falls through', /(moveLeft\(\);)\s*break;/, '$1', 95, 'l moves'],
    ['r always succeeds', '= maze.moveRight()', '= maze.moveRight() || true', 95, 'r moves'],
    [
      'u never stores false',
      'lastMoveWorked = maze.moveUp()',
      'if (maze.moveUp()) lastMoveWorked = true',
      95,
      'u moves',
    ],
    ['d crashes', 'maze.moveDown()', 'maze.movedown()', 95, 'd moves'],
    ['d spins', 'lastMoveWorked = maze.moveDown();', 'while (true) {}', 95, 'd moves'],
    ['q goes on', 'return;', 'break;', 100, 'q ends'],
    ['q says goodbye', 'return;', "console.log('Bye'); return;", 100, 'The loop'],
    ['no word for an invalid command', "console.log('Invalid command');", '', 100, 'Anything else'],
    [
      'an invalid command clears the boolean',
      'default:',
      '$& lastMoveWorked = false;',
      100,
      'Anything else',
    ],
    ['an empty line crashes', 'command.charAt(0)', 'command[0].trim()', 100, 'Anything else'],
    ['the line is trimmed', 'command.charAt', 'command.trim().charAt', 100, 'Anything else'],
    ['the boolean starts true', 'Worked = false', 'Worked = true', 100, 'Anything else'],
    ['the whole line is compared', 'command.charAt(0)', 'command', 100, 'The loop'],
    ['the prompt lacks its space', "'Command: '", "'Command:'", 100, 'The loop'],
    ['the size is misspelt', 'Maze width', 'Maze Width', 100, 'The loop'],
    ['a line left from debugging', "case 'l':", "$& console.log('left');", 100, 'The loop'],
    ['s prints no word', SWIM, '$& continue;', 100, 'The loop'],
    ['the loop ends at Nemo', 'while (true)', 'while (!maze.isDone())', 100, 'The loop'],
    ['no comment at the top', /^(\/\/.*\n)+/, '', 100, 'A comment'],
  ])('%s', async (_, from, to, score, line) => {
    const verdict = await check(changed(from, to));
    const failed = verdict.lines.filter(({ status }) => status === 'failed');
    expect(failed.map(({ name }) => name.slice(0, line.length))).toEqual([line]);
    expect(verdict).toMatchObject({ passed: false, score });
  });

  test('no s at all costs its three lines', async () => {
    expect((await check(changed("case 's'", "case 'z'"))).score).toBe(70);
  });
});

test.each([
  ['the starter', starter],
  ['only a comment', '// Dory, 1 May 2026, Programming 1\nexport default () => {};'],
  ['a syntax error', solution.replace('switch (', 'switch ((')],
  ['a program that spins', 'while (true) {}'],
  [
    'printing success',
    "while (true) { prompt('Command: '); console.log('Dory found Nemo!\\nSuccessful'); }",
  ],
])('%s gets 0', async (_, code) => {
  expect(await check(code)).toMatchObject({ passed: false, score: 0 });
});

test('a teacher can give points to a further line', async () => {
  const lines = lesson.task.lines.map((line) => (line.header ? { ...line, points: 3 } : line));
  const stricter = { ...lesson, task: { ...lesson.task, lines } };
  const verdict = await checkLesson(stricter, sourceOf(changed(/^(\/\/.*\n)+/, '')), tools);
  expect(verdict.score).toBe(97);
});

describe('the comment at the top', () => {
  const judge = (top) =>
    checkHeader(`${top}\nexport default 1;`, starter, ['name', 'date', 'course']);

  test.each([
    '// Dory, 2026-09-01, CS160',
    '// Name:\n// Dory\n// Date:\n// 1 May\n// Course:\n// CS1',
    '/* Dory\n * 1 Sept\n * Programming */',
    '/** @author 多莉 @date 9/1/26 @course CS1 */',
    '// Name: Dory\r\n// Date: today\r\n// Course: CS',
    '// Author: Dory  Date: 1.9.2026  Class: CS 160',
    "import { a } from './a';\n// Dory, 1 May, CS1",
    '// Dory, 1 May, CS1\n// Name:\n// Date:\n// Course:',
    "'use strict';\n// Name: Dory\n// Date: 1 May\n// Course: CS1",
    '#!/usr/bin/env node\n"use strict"\n/* Dory, May 1st, CS1 */',
    ...[
      ...['9/1', '01.09.26', '1. 9. 26', '20260901', '1-Sep-26', '01SEP2026', 'Sept. 1', '2026'],
      ...['the 1st of May', 'September the 3rd', 'Monday 5th', "Fall '26", 'week 3', '9월 1일'],
      ...['3. März', '1 de mayo', '1er août', '1 сентября', '5 października', 'Date: today'],
    ].map((date) => `// Dory, ${date}, Programming`),
    '// dory tang cs160 sep 1',
    '// Dory - 9/1/26 - 15-112',
    '// 多莉，2026年9月1日，编程',
    '// Name: Dory\n// 1 May\n// CS1\n// TODO fix line 12',
  ])('%j passes', (top) => expect(judge(top)).toBeNull());

  test.each([
    ['', 'name, date and course'],
    ['// Name:\n// Date:\n// Course:', 'name, date and course'],
    ['// Name: Dory the Tang\n// Date: 1 May\n// Course:', 'your course'],
    ['// Name:\n// Date:\n// Course:\n// My program for assignment 1', 'name and date'],
    ['// my program for the maze', 'name, date and course'],
    ['// TODO fix line 12\n//\n//', 'name, date and course'],
    ['// TODO hand this in by 9/1', 'name, date and course'],
    ['// fix line 12\n// test it\n// hand it in', 'name, date and course'],
    ['// 1 September 2026', 'name, date and course'],
    ['// Dory Tang, CS 160', 'as in "// date: 1 May"'],
    ['const a = 1; // Dory, 1 May, CS1', 'name, date and course'],
  ])('%j does not', (top, missing) => {
    expect(describeFailure({ mistake: judge(top) })).toContain(missing);
  });
});
