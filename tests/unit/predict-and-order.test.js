import { describe, expect, test } from 'vitest';
import { zipFiles } from '../../src/course/archive';
import { checkLesson } from '../../src/course/check';
import { describeFailure } from '../../src/course/mistake-words';
import { linesOfPrediction, readSquare, writeSquare } from '../../src/course/prediction';
import * as lines from '../../src/course/shuffled-lines';
import { sortFile } from '../../src/course/sort-file';
import { tools } from './harness';
import { lessonOf, orderLesson, predictLesson, program, ROUTE } from './kind-lessons';

async function said(lesson, entry, text) {
  const { failure } = await checkLesson(lesson, { entry, files: { [entry]: text } }, tools);
  return failure ? describeFailure(failure) : 'passed';
}

describe('a prediction', () => {
  test('names a square as it is written, or with numbers alone', () => {
    const square = { row: 12, column: 0 };
    for (const text of [writeSquare(square), '12, 0', ' Row: 12 Column: 0.\r\n', '(12 0)'])
      expect(readSquare(text)).toEqual(square);
    for (const text of ['', '12', '1, 2, 3', 'column 1, row 2'])
      expect(readSquare(text)).toBeNull();
  });

  test('has no empty lines, and no spaces at their ends', () => {
    expect(linesOfPrediction('\n a  b \r\n\n c')).toEqual(['a  b', 'c']);
  });

  test('of a square passes only with the last one, which a failure does not name', async () => {
    const lesson = await predictLesson('position', 'maze.moveRight();\nmaze.moveDown();');
    const check = (text) => said(lesson, 'prediction.txt', text);
    expect(await check('row 1, column 1')).toBe('passed');
    expect(await check('')).toMatch(/^First pick the square/);
    expect(await check('0, 1')).toMatch(/^Dory does not end at row 0, column 1\.\D*$/);
  });

  test.each([
    ['one\nTwo', 'passed'],
    ['one\nDory found Nemo!\nTwo', 'passed'],
    [' \n', 'First write what you think the program prints.'],
    ['one', 'Your first line is right. Then the program prints more.'],
    ['one\nTwo\n3', 'Your first 2 lines are right. Then the program prints nothing more.'],
    ['1\nTwo', 'Line 1 of what is printed is not "1". Watch the run'],
    ["one\n'two'", 'It is close'],
  ])('of the printed lines, %j, is told: %s', async (text, words) => {
    const body = "console.log('one'); maze.moveRight(); maze.moveRight(); console.log('Two');";
    expect(await said(await predictLesson('output', body), 'prediction.txt', text)).toContain(
      words,
    );
  });

  test.each([
    ['position', 'maze.moveRight(', 'does not compile'],
    ['position', "throw new Error('no');", 'must run to its end. Line 2'],
    ['output', "prompt('?');", 'asks for a typed line'],
    ['output', 'maze.moveRight();', 'prints nothing'],
  ])('of the %s cannot be asked of %s', async (question, body, words) => {
    await expect(predictLesson(question, body)).rejects.toThrow(words);
  });

  test('opens again from its download, but only in a lesson that takes one', async () => {
    const files = { 'prediction.txt': '1, 1' };
    const bytes = new TextEncoder().encode('1, 1');
    expect(await sortFile('prediction (1).txt', bytes, Object.keys(files))).toEqual({
      kind: 'tab',
      name: 'prediction.txt',
      text: '1, 1',
    });
    expect(await sortFile('it.zip', zipFiles(files), [])).toEqual({ kind: 'answer', files });
    await expect(sortFile('prediction.txt', bytes, [])).rejects.toThrow('Go to its lesson');
  });
});

describe('lines to put in order', () => {
  test('are those between what the starter shares with the solution at either end', () => {
    const solution = 'top\na\n\nb\nbottom\n';
    const frame = lines.frameOf('top \n// here\nbottom\n\n', solution);
    expect(lines.splitAtFrame(solution, frame)).toEqual({
      top: ['top'],
      loose: ['a', 'b'],
      bottom: ['bottom'],
    });
    expect(lines.frameOf('', solution)).toEqual({ top: 0, bottom: 0 });
  });

  test("are shuffled in a way that does not depend on the solution's order", () => {
    const frame = { top: 1, bottom: 0 };
    const [one, other] = ['top\na\nb\nc\nd\n', 'top\nd\nb\na\nc\n'];
    expect(lines.shuffled(one, frame, 0)).toBe(lines.shuffled(other, frame, 0));
    expect(lines.hasSameLines(lines.shuffled(one, frame, 0), one)).toBe(true);
    expect(lines.hasSameLines('a\na\nb', 'a\nb\nb')).toBe(false);
  });

  test('start in an order that fails, and pass in every order that works', async () => {
    const lesson = await orderLesson();
    const check = (text) => said(lesson, 'controller.ts', text);
    const [down, right, up] = ROUTE;
    expect(lesson.frame).toEqual({ top: 1, bottom: 1 });
    expect(await check(lesson.starter['controller.ts'])).not.toBe('passed');
    expect(await check(program(ROUTE.join('\n')))).toBe('passed');
    expect(await check(program([up, down, right, right].join('\n')))).not.toBe('passed');
    expect(await check(program([down, right, right, up].join('\n')))).toBe('passed');
    expect(await check(program([right, right].join('\n')))).toMatch(/^These are not the lines/);
  });

  test.each([
    ['maze.moveRight();', 'DN', 'from 2 to 40 lines'],
    ['maze.moveRight();\nmaze.moveRight();', 'D.N', 'pass in every order'],
  ])('cannot be %j', async (body, maze, words) => {
    const files = { 'starter.ts': program(''), 'solution.ts': program(body) };
    const making = lessonOf('kind: order', { ...files, 'mazes/a.txt': maze });
    await expect(making).rejects.toThrow(words);
  });
});
