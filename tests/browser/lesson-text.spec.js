import { readFileSync } from 'node:fs';
import { packParcel } from '../../src/course/parcel.ts';
import { expect, test } from './fixtures.js';

const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"/>';

test('a text shows its picture and runs its example, and a walk-through lights its lines', async ({
  page,
  bench,
}) => {
  const example = "maze.moveRight();\nconsole.log('Hi', prompt('Name?'));";
  const step = { marks: [], color: 'gold', moves: '', say: 'So.' };
  const lesson = {
    ...JSON.parse(readFileSync('dist/site/course/lessons/dodge.json', 'utf8')),
    text: `![A reef](reef.svg)\n\n~~~maze\nD.N\n~~~\n\n~~~ts\n${example}\n~~~`,
    pictures: { 'reef.svg': `data:image/svg+xml;base64,${btoa(SVG)}` },
    walkthrough: {
      maze: 'D.N',
      steps: [
        { ...step, at: 'first' },
        { ...step, moves: 'R' },
      ],
      program: '// first\nmaze.moveRight();',
      lines: [2],
    },
  };
  const course = { id: 'own', title: 'Own', lessons: [lesson], mazes: [] };
  await page.goto(`/#/open/${packParcel({ kind: 'course', course })}/lesson/dodge`);
  await expect(page.getByAltText('A reef')).toHaveJSProperty('naturalWidth', 40);

  await bench.press('Run example');
  const result = page.getByRole('group', { name: 'Result of the example' });
  await result.getByRole('textbox').fill('Kai');
  await page.keyboard.press('Enter');
  await expect(result).toContainText('Hi Kai');
  await expect(result.getByRole('img')).toHaveAccessibleName(/3 wide.*row 0, column 1/);
  await expect(page.getByRole('log', { name: 'Console output' })).toBeEmpty();

  await bench.press('Watch the idea, step by step');
  const lit = page.getByRole('group', { name: 'Program' }).locator('[aria-current]');
  await expect(lit).toHaveText('// first');
  await bench.press('Next');
  await expect(lit).toHaveText('maze.moveRight();');
});
