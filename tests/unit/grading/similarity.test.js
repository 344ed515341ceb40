import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { findSimilar, MAX_PAIRS } from '../../../src/grading/similarity/find-similar';
import { givenCode } from '../../../src/grading/similarity/given-code';

const STARTER = readFileSync('lessons/045-find-nemo/starter.ts', 'utf8');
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

const honestClass = (size, seed = 1) =>
  fc.sample(STYLES, { seed, numRuns: size, unbiased: true }).map(honestAnswer);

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
  return findSimilar(sources, [starter]);
}

const indexesOf = ({ left, right }) => [left.index, right.index];
const markedIn = ({ text, shared }) => shared.map((range) => text.slice(...range)).join('\n');

test('no disguise changes the score', async () => {
  expect(await compare([UNUSUAL, DISGUISED])).toMatchObject({
    pairs: [{ similarity: 1 }],
    compared: 2,
    tooShort: 0,
  });
});

test('an honest class has no pairs', async () => {
  const { pairs, compared, tooShort } = await compare(honestClass(200));
  expect(pairs).toEqual([]);
  expect(compared + tooShort).toBe(200);
});

test.each([2, 3, 4, 6, 10])('no class of %i honest answers has a pair', async (size) => {
  for (let seed = 0; seed < 20; seed++)
    expect((await compare(honestClass(size, seed))).pairs).toEqual([]);
});

test.each([3, 30, 600])('a copy comes first among %i honest answers', async (size) => {
  const { pairs } = await compare([UNUSUAL, ...honestClass(size), DISGUISED]);
  expect(indexesOf(pairs[0])).toEqual([0, size + 1]);
});

test.each([
  [4, 1],
  [4, 200],
  [5, 6],
  [5, 25],
  [14, 16],
  [60, 200],
])('%i copies among %i honest answers are all listed, and nobody else is', async (copies, size) => {
  const ring = Array.from({ length: copies }, (_, index) => (index % 2 ? UNUSUAL : DISGUISED));
  const { pairs } = await compare([...honestClass(size), ...ring]);
  expect(pairs).toHaveLength(copies - 1);
  expect(new Set(pairs.flatMap(indexesOf))).toEqual(new Set(ring.map((_, index) => size + index)));
});

test.each([
  ['four-honest', []],
  ['five-copies', ['ring0', 'ring1', 'ring2', 'ring3', 'ring4']],
])('in the class %s, those listed are %j', async (name, copiers) => {
  const files = Object.entries(unzipSync(readFileSync(`tests/fixtures/similarity/${name}.zip`)));
  const { pairs } = await compare(files.map(([, bytes]) => strFromU8(bytes)));
  const listed = pairs.flatMap(indexesOf).map((index) => files[index][0].split('_')[0]);
  expect(new Set(listed)).toEqual(new Set(copiers));
});

test('copies that are each padded with other code are listed', async () => {
  const padding = (n) => Array.from({ length: 35 }, (_, i) => n * 1000 + i).join(' + ');
  const ring = [1, 2, 3, 4, 5].map((n) => `${UNUSUAL}\nfunction pad() { return ${padding(n)}; }`);
  const { pairs } = await compare([...ring, ...honestClass(25)]);
  expect(new Set(pairs.flatMap(indexesOf))).toEqual(new Set([0, 1, 2, 3, 4]));
});

test("the examples in a lesson's text and hints count for nothing", async () => {
  const [first, rest] = UNUSUAL.split(/(?=export default)/).map(
    (code) => `\`\`\`ts\n${code}\n\`\`\``,
  );
  const given = givenCode({ starter: {}, text: `Try:\n\n${first}\n`, hints: [rest] });
  const sources = [UNUSUAL, DISGUISED].map((text) => ({ entry: 'a.ts', files: { 'a.ts': text } }));
  expect(await findSimilar(sources, given)).toEqual({ pairs: [], compared: 0, tooShort: 2 });
});

test('the starter counts for nothing', async () => {
  expect(await compare([UNUSUAL, DISGUISED], UNUSUAL)).toEqual({
    pairs: [],
    compared: 0,
    tooShort: 2,
  });
});

test('what most of the class shares counts for nothing', async () => {
  expect(await compare(Array(20).fill(UNUSUAL))).toEqual({ pairs: [], compared: 0, tooShort: 20 });
});

test('short programs are left out, however alike', async () => {
  const short = 'export default (maze) => { while (!maze.isDone()) maze.moveRight(); }';
  expect(await compare([short, short, ''])).toEqual({ pairs: [], compared: 0, tooShort: 3 });
  expect(await compare([])).toEqual({ pairs: [], compared: 0, tooShort: 0 });
});

test('a copy that does not parse is still found', async () => {
  const rubble = ['('.repeat(50_000), '\0\ufffd"`${', '/*'];
  const { pairs } = await compare([UNUSUAL, DISGUISED.slice(0, -1), ...rubble, ...honestClass(10)]);
  expect(pairs.map(indexesOf)).toEqual([[0, 1]]);
});

test('the shared parts are marked in every file, and nothing else is', async () => {
  const [main, helper] = DISGUISED.split(/(?=function say)/);
  const own = 'function mine(a) { try { return a ** 2 % 7 >> 3; } catch { throw a; } }';
  const [{ left, right }] = (
    await compare([UNUSUAL, { 'a.ts': helper + own, 'main.ts': main }, ...honestClass(10)])
  ).pairs;
  expect(right.text).toBe(`// main.ts\n${main}\n// a.ts\n${helper}${own}`);
  expect(markedIn(left)).toContain("left -= maze.move('right') ? 1 : 0;");
  expect(markedIn(right)).toContain('if (c != "q") say(score, fine)');
  expect(markedIn(right)).toContain('togo -= m.move("right") ? 1 : 0');
  expect(markedIn(right)).not.toMatch(/mine|own work/);
  const edges = right.shared.flat();
  expect(edges).toEqual(edges.toSorted((a, b) => a - b));
});

test('only so many pairs are given, the most alike first', async () => {
  const sum = (n) => Array.from({ length: 40 + n }, (_, i) => n * 1000 + i).join(' + ');
  const programs = Array.from({ length: 2 * MAX_PAIRS + 20 }, (_, index) => sum(index >> 1));
  const scores = (await compare(programs)).pairs.map(({ similarity }) => similarity);
  expect(scores).toHaveLength(MAX_PAIRS);
  expect(scores).toEqual(scores.toSorted((a, b) => b - a));
});
