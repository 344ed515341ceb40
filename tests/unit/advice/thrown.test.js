import { expect, test } from 'vitest';
import { run } from '../harness';

async function expectStop(code, line, words) {
  const { problem } = await run(code);
  expect(problem).toMatchObject({ line, message: expect.stringContaining(words) });
  expect(problem.message).toContain(`line ${line}`);
}

test.each([
  ['const a = [];\na[0].row;', 'read “.row” of something that is undefined'],
  ['const grid = [];\ngrid[1][2];', 'look inside something that is undefined'],
  ['const grid = [];\ngrid[1][2] = 1;', 'set “[2]” of something that is undefined'],
  ['const a = null;\na.b = 1;', 'set “.b” of something that is null'],
  ['const a = {};\na.go();', 'not a function'],
  ['\nconsole.log(late);\nlet late = 1;', '“late” is used before'],
  ['const a = [];\nconst [row] = a.pop();', 'take apart'],
  ['const a = [];\nconst { row } = a.pop();', 'take apart'],
  ['\nfor (const n of 5) {}', 'loop over'],
  ['class Q {}\nQ();', 'needs “new”'],
  ['const f = () => 1;\nnew f();', 'not a class'],
  ['\nnew Array(-1);', 'whole number'],
  ["\neval('nothing');", 'nothing called “nothing”'],
  ["\nthrow new Error('it is not a function');", 'Error: it is not a function'],
  ["\nthrow 'lost';", 'lost'],
])('an exception is put in plain words: %j', (code, words) => expectStop(code, 2, words));

test.each([
  ['\nmaze.moveright();', 2, 'Did you mean “maze.moveRight()”?'],
  ['\nprint(1);', 2, 'is Python'],
  ['\nsetTimeout(() => {}, 1);', 2, 'no need to wait'],
  ['const all = [\n1,\nTrue,\n];', 3, '“true”'],
  ['maze\n  .goLeft();', 2, 'maze.moveLeft()'],
  ['if (maze.moveRight() &&\n  maze.goUp()) {}', 2, 'maze.moveUp()'],
  ['for (let i = maze.width(); i; ) {}', 1, 'maze.getWidth()'],
  ['for (let i = 0; i < 2; j++) {\n  maze.moveUp();\n}', 1, '“j”'],
  ['if (false) print(1); else maze.goUp();', 1, 'maze.moveUp()'],
  ['if (false) maze.goLeft(); else maze.goUp();', 1, 'maze.moveUp()'],
  ['const n = false ? print : True;', 1, '“true”'],
  ['class A {\n  ok = True;\n}\nnew A();', 2, '“true”'],
])('the warning that foresaw it is the message: %j', expectStop);

test.each([
  ['const a = undefined; a.b; maze.goUp();', 'undefined'],
  ['const a = {}; a.go(); maze.goUp();', 'not a function'],
])('a warning for something else on the line is not: %j', (code, words) =>
  expectStop(code, 1, words),
);

test('the quick fix comes along', async () => {
  expect((await run('maze.goUp();')).problem.fix.edits).toMatchObject([{ text: 'moveUp' }]);
});
