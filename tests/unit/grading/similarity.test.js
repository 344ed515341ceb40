import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findSimilar } from '../../../src/grading/similarity/find-similar';

const STARTER = readFileSync('lessons/08-find-nemo/starter.ts', 'utf8');
const WAYS = ['Left', 'Right', 'Up', 'Down'];
const DODGE = 'maze.moveUp(); maze.moveRight();';

const STYLES = fc.record({
  ways: fc.oneof(fc.constant(WAYS), fc.shuffledSubarray(WAYS, { minLength: 4 })),
  loop: fc.constantFrom('while (true) {@}', 'for (;;) {@}', 'do {@} while (true);'),
  read: fc.constantFrom(
    "const line = prompt('Command: '); switch (line.charAt(0))",
    "const letter = prompt('Command: ').charAt(0); switch (letter)",
    "let line = prompt('Command: '); let letter = line[0]; switch (letter)",
  ),
  swim: fc.constantFrom(
    `for (let i = 1; i < maze.getWidth(); i++) { if (!maze.moveRight()) { ${DODGE} } }`,
    `for (let i = 0; i < maze.getWidth() - 1; i++) { ok = maze.moveRight(); if (ok === false) { ${DODGE} } }`,
    `while (!maze.isDone()) { if (!maze.moveRight()) { ${DODGE} } }`,
    `let n = 1; while (n < maze.getWidth()) { if (maze.moveRight()) { n++; } else { ${DODGE} n++; } }`,
  ),
  report: fc.constantFrom(
    "console.log(ok ? 'Successful' : 'Failed');",
    "if (ok) { console.log('Successful'); } else { console.log('Failed'); }",
    "if (ok === true) console.log('Successful'); else console.log('Failed');",
  ),
  swimsInFunction: fc.boolean(),
  quitsFirst: fc.boolean(),
});

function honestAnswer({ ways, loop, read, swim, report, swimsInFunction, quitsFirst }) {
  const cases = [
    ...ways.map((way) => `case '${way[0].toLowerCase()}': ok = maze.move${way}(); break;`),
    `case 's': { ${swimsInFunction ? 'swim(maze);' : swim} break; }`,
  ].toSpliced(quitsFirst ? 0 : 5, 0, "case 'q': return;");
  const round = `${read} { ${cases.join('\n')} default: console.log('Invalid command'); } ${report}`;
  const text = STARTER.replace(/\/\/ Your.*/, `let ok = false; ${loop.replace('@', round)}`);
  return swimsInFunction ? `${text}function swim(maze: Maze) { let ok; ${swim} }` : text;
}

const honestClass = (size) => fc.sample(STYLES, { seed: 1, numRuns: size }).map(honestAnswer);

const UNUSUAL = `
interface Tally { good: number; bad: number }
function cross(maze: Maze, tally: Tally): boolean {
  let left: number = maze.getWidth() - maze.getColumn() - 1;
  while (left > 0 && tally.bad < 1000) {
    if (maze.look('right') !== 'water' && maze.look('right') !== 'nemo') { maze.move('up'); }
    left -= maze.move('right') ? 1 : 0;
  }
  return left === 0;
}
function record(tally: Tally, worked: boolean): void {
  tally[worked ? 'good' : 'bad'] += 1;
  console.log(['Failed', 'Successful'][Number(worked)]);
}
export default function controller(maze: Maze) {
  const tally = { good: 0, bad: 0 } as Tally;
  const ways: string[] = ['left', 'right', 'up', 'down'];
  for (let worked = false, key = ''; key !== 'q'; ) {
    key = prompt('Command: ')!.slice(0, 1);
    const way = ways.find((one: string) => one[0] === key);
    if (way) { worked = maze.move(way); }
    else if (key === 's') { worked = cross(maze, tally); }
    else if (key !== 'q') { console.log('Invalid command'); }
    if (key !== 'q') { record(tally, worked); }
  }
}`;

const DISGUISED = `// All my own work
export default function play(sea) {
  let score = { yes: 0, no: 0, }
  let names = ["left", "right", "up", "down"]
  for (var fine = false, c = ""; c != "q"; )
  {
    c = prompt(\`Command: \`).slice(0, 1) /* the first letter */
    let name = names.find(n => n[0] == c)
    if (name) fine = sea.move(name)
    else if (c == "s") fine = solve(sea, score)
    else if (c != "q") console.log("Invalid command")
    if (c != "q") say(score, fine)
  }
}
function say(s, b) { s[b ? "yes" : "no"] += 1; console.log(["Failed", "Successful"][Number(b)]) }
function solve(m, s) {
  let togo = m.getWidth() - m.getColumn() - 1
  while ((togo > 0) && (s.no < 1000)) {
    if (m.look("right") != "water" && m.look("right") != "nemo")
      m.move("up")
    togo -= m.move("right") ? 1 : 0
  }
  return togo == 0
}`;

function compare(programs, starter = STARTER) {
  const sources = programs.map((text) => ({
    entry: 'main.ts',
    files: typeof text === 'string' ? { 'main.ts': text } : text,
  }));
  return findSimilar(sources, { 'main.ts': starter });
}

const indexesOf = ({ left, right }) => [left.index, right.index];
const markedIn = ({ text, shared }) => shared.map((range) => text.slice(...range)).join('\n');

test('no disguise changes the score', () => {
  expect(compare([UNUSUAL, DISGUISED])).toMatchObject({
    pairs: [{ similarity: 1 }],
    compared: 2,
    tooShort: 0,
  });
});

test('an honest class has no pairs', () => {
  const { pairs, compared, tooShort } = compare(honestClass(200));
  expect(pairs).toEqual([]);
  expect(compared + tooShort).toBe(200);
});

test.each([3, 30, 600])('a copy comes first among %i honest answers', (size) => {
  const { pairs } = compare([UNUSUAL, ...honestClass(size), DISGUISED]);
  expect(indexesOf(pairs[0])).toEqual([0, size + 1]);
});

test.each([1, 200])('a ring of four comes first among %i honest answers', (size) => {
  const { pairs } = compare([UNUSUAL, DISGUISED, UNUSUAL, DISGUISED, ...honestClass(size)]);
  expect(pairs.slice(0, 6).map(indexesOf).join(' ')).toBe('0,1 0,2 0,3 1,2 1,3 2,3');
});

test('the starter counts for nothing', () => {
  expect(compare([UNUSUAL, DISGUISED], UNUSUAL)).toEqual({ pairs: [], compared: 0, tooShort: 2 });
});

test('what much of the class shares counts for nothing', () => {
  expect(compare(Array(20).fill(UNUSUAL))).toEqual({ pairs: [], compared: 0, tooShort: 20 });
});

test('short programs are left out, however alike', () => {
  const short = 'export default (maze) => { while (!maze.isDone()) maze.moveRight(); }';
  expect(compare([short, short, ''])).toEqual({ pairs: [], compared: 0, tooShort: 3 });
  expect(compare([])).toEqual({ pairs: [], compared: 0, tooShort: 0 });
});

test('a copy that does not parse is still found', () => {
  const rubble = ['('.repeat(50_000), '\0\ufffd"`${', '/*'];
  const { pairs } = compare([UNUSUAL, DISGUISED.slice(0, -1), ...rubble]);
  expect(pairs.map(indexesOf)).toEqual([[0, 1]]);
});

test('the shared parts are marked in every file, and nothing else is', () => {
  const [main, helper] = DISGUISED.split(/(?=function say)/);
  const own = 'function mine(a) { try { return a ** 2 % 7 >> 3; } catch { throw a; } }';
  const [{ left, right }] = compare([UNUSUAL, { 'a.ts': helper + own, 'main.ts': main }]).pairs;
  expect(right.text).toBe(`// main.ts\n${main}\n// a.ts\n${helper}${own}`);
  expect(markedIn(left)).toContain("left -= maze.move('right') ? 1 : 0;");
  expect(markedIn(right)).toContain('if (c != "q") say(score, fine)');
  expect(markedIn(right)).toContain('togo -= m.move("right") ? 1 : 0');
  expect(markedIn(right)).not.toMatch(/mine|own work/);
  const edges = right.shared.flat();
  expect(edges).toEqual(edges.toSorted((a, b) => a - b));
});

test('at most 50 pairs are given, the most alike first', () => {
  const sum = (n) => Array.from({ length: 40 + n }, (_, i) => n * 1000 + i).join(' + ');
  const programs = Array.from({ length: 120 }, (_, index) => sum(index >> 1));
  const scores = compare(programs).pairs.map(({ similarity }) => similarity);
  expect(scores).toHaveLength(50);
  expect(scores).toEqual(scores.toSorted((a, b) => b - a));
});
