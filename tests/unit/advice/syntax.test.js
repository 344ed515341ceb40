import { describe, expect, test } from 'vitest';
import { explains, fileOf, reviewOf } from './reviewing';

const HEAD = 'export default function controller(maze: Maze) {';

describe('a bracket is reported where it opened', () => {
  explains([
    ['while (a) {\n  b();\nc();', 2, 'add “}” after line 3', 'while (a) {\n  b();\n}\nc();'],
    [
      'while (a) {\n  if (b) {\n    c(); // c\n}\nd();',
      3,
      'after line 4',
      'while (a) {\n  if (b) {\n    c(); // c\n  }\n}\nd();',
    ],
    [
      'while (a) {\n  if (b) {\n    c();\n  }\nd();',
      2,
      'after line 5',
      'while (a) {\n  if (b) {\n    c();\n  }\n}\nd();',
    ],
    [
      'if (a) {\n  b();\nelse {\n  c();\n}',
      2,
      'after line 3',
      'if (a) {\n  b();\n}\nelse {\n  c();\n}',
    ],
    [
      'if (a) {\n  b();\n} else {\n  c();\nd();',
      4,
      'after line 5',
      'if (a) {\n  b();\n} else {\n  c();\n}\nd();',
    ],
    ['if (a &&\n    b) {\n  c();\nd();', 3, 'after line 4'],
    [`${HEAD}\n  a();\n`, 1, 'never closed', `${HEAD}\n  a();\n}\n`],
    [
      `function f() {\n\ta();\n\n${HEAD}\n\tf();\n}`,
      1,
      'after line 2',
      `function f() {\n\ta();\n}\n\n${HEAD}\n\tf();\n}`,
    ],
    [
      `${HEAD}\r\n  if (a) {\r\n    b();\r\n}`,
      2,
      'after line 3',
      `${HEAD}\r\n  if (a) {\r\n    b();\r\n  }\r\n}`,
    ],
    [`${HEAD}\nif (a) {\nb();\n}`, 1, 'never closed'],
    [
      'list.forEach((x) => {\n  a(x);\n);',
      2,
      '“{” is never closed',
      'list.forEach((x) => {\n  a(x);\n}\n);',
    ],
    ['const a = { row: 1;\nb();', 2, '“{” is never closed'],
    ['a();\nmaze.moveRight(;\nb();', 3, '“(” is never closed', 'a();\nmaze.moveRight();\nb();'],
    ['while (!maze.isDone() {\n  a();\n}', 2, 'Add “)”', 'while (!maze.isDone()) {\n  a();\n}'],
    ["if (maze.look('up' === 'wall') {\n  a();\n}", 2, 'Add “)”'],
    ['console.log(a\nb();', 2, '“(” is never closed'],
    ['const a = [1, 2;\nb();', 2, 'Add “]”', 'const a = [1, 2];\nb();'],
    ['const a = [\n  [0, 1,\n  [1, 0],\n];', 3, '“[” is never closed'],
    ['const a = [\n  1,\n  2,\nb();', 2, '“[” is never closed'],
    ['a(b[1));', 2, 'It needs “]”'],
  ]);
});

describe('a closer too many', () => {
  explains([
    ['if (a) {\n  b();\n  }\n}\nc();', 4, '“}” has nothing to close'],
    ['if (a) {\n  b();\n}\n}\nc();', 5, '“}” has nothing to close'],
    [`${HEAD}\n  a();\n}\n}`, 4, '“}” has nothing to close'],
    ['a());\nb();', 2, '“)” has nothing to close'],
    ['while (a)\n  b();\n  c();\n}\nd();', 2, 'Add “{”', 'while (a) {\n  b();\n  c();\n}\nd();'],
    [
      'export default function f(maze)\n  a();\n}',
      1,
      'Add “{”',
      'export default function f(maze) {\n  a();\n}',
    ],
  ]);
});

describe('quotes and comments', () => {
  explains([
    ["a();\nmaze.move('left);\nb('x');", 3, 'never closed', "a();\nmaze.move('left');\nb('x');"],
    ['console.log("a (b" + c + "d e);', 2, 'Add " where'],
    ['maze.move("left\');', 2, 'same straight quote', 'maze.move("left");'],
    ['maze.move("left”);', 2, 'curly quote', 'maze.move("left");'],
    ["console.log('Dory's way');", 2, 'apostrophe'],
    ["console.log(`a ${b});\nc();\nconsole.log(`it's`);", 2, 'backtick'],
    ['console.log(`a ${b`);\nc();', 2, '“${” is never closed'],
    ['a();\n/* one\nb();', 3, 'comment is never closed'],
    ['/* one\nif (a) {\n  /* two */\n}', 2, 'comment is never closed'],
  ]);
});

describe('characters from slides', () => {
  explains([
    ['a(“left”);\nb(‘Dory’s’, "“ok”");', 2, 'curly quotes', 'a("left");\nb(\'Dory’s\', "“ok”");'],
    ['a(”it is (so”);', 2, 'curly quotes', 'a("it is (so");'],
    ['let n = 3 – 1;', 2, 'type “-”', 'let n = 3 - 1;'],
    ['if (n ≤ 3) {}', 2, 'type “<=”', 'if (n <= 3) {}'],
    ['a()；', 2, 'type “;”', 'a();'],
    ['a();\u200b', 2, 'invisible', 'a();'],
    ['• a();', 2, 'cannot be used in code'],
  ]);
});

describe('habits from Java', () => {
  explains([
    ['int i = 0;', 2, '“let i”', 'let i = 0;'],
    ['a();\nboolean ok;', 3, '“let ok”', 'a();\nlet ok;'],
    ['final String name = "a";', 2, '“const name”', 'const name = "a";'],
    ['ArrayList<String> all = [];', 2, '“let all”', 'let all = [];'],
    ['int[] all = [];', 2, '“let all”', 'let all = [];'],
    ['let int n = 1;', 2, '“n: number”', 'let n: number = 1;'],
    ['for (int i = 0; i < 3; i++) {}', 2, '“let i”', 'for (let i = 0; i < 3; i++) {}'],
    ['for (String d : all) {}', 2, 'loop over a list', 'for (const d of all) {}'],
    [
      'public static void main(String[] args) {}',
      2,
      '“function main(…): void {”',
      'function main(args: string[]) {}',
    ],
    ['int sum(int a, Maze b) {}', 2, 'Java', 'function sum(a: number, b: Maze) {}'],
    ['void swim() {}', 2, 'Java', 'function swim() {}'],
    [
      'class A {\n  boolean isEmpty() {}\n}',
      3,
      '“isEmpty(…): boolean {”',
      'class A {\n  isEmpty() {}\n}',
    ],
    ['class A {\n  int count = 0;\n}', 3, '“count: number”', 'class A {\n  count: number = 0;\n}'],
    [
      'export default function f(Maze maze) {}',
      1,
      '“maze: Maze”',
      'export default function f(maze: Maze) {}',
    ],
    ['public class Main {}', 2, 'Remove it', 'class Main {}'],
    ['let n = (int) half;', 2, 'Math.floor'],
    ['let a = {1, 2};', 2, 'square brackets', 'let a = [1, 2];'],
    [`import java.util.Scanner;\n${HEAD}}`, 1, "Java's libraries"],
    ['all.map(x -> x);', 2, 'Write “=>”', 'all.map(x => x);'],
  ]);
});

describe('habits from Python', () => {
  explains([
    ['if (a and b) {}', 2, '“&&”', 'if (a && b) {}'],
    ['let c = a() or b;', 2, '“||”', 'let c = a() || b;'],
    ['if (a &&\n  b or c) {}', 3, '“||”', 'if (a &&\n  b || c) {}'],
    ['while (not maze.isDone()) {}', 2, '“not” is Python', 'while (!maze.isDone()) {}'],
    ['if (not a == b) {}', 2, '“!(…)”'],
    ['if (a is not null) {}', 2, '“!==”', 'if (a !== null) {}'],
    ['if (a not in b) {}', 2, 'includes'],
    ['if (a) {\n} elif (b) {\n}', 3, 'else if', 'if (a) {\n} else if (b) {\n}'],
    ['def swim(maze):\n  a()', 2, '“function swim(…) { … }”'],
    ['def swim() {}', 2, 'Python', 'function swim() {}'],
    ['if a > 3:\n  b()', 2, 'uses braces'],
    ['while (a):\n  b()', 2, 'uses braces'],
    ['if (a) {\n} else:\n  b()', 3, '“else { … }”'],
    ['function f():\n  a()', 2, 'uses braces'],
    ['for i in range(3):\n  a()', 2, 'for (let i = 0;'],
    ['for way in ways:\n  a()', 2, 'for (const way of'],
    ["# don't (stop\na();", 2, '“//”', "// don't (stop\na();"],
    ['a(); #go right', 2, '“//”', 'a(); //go right'],
    ['#TODO\na();', 2, '“//”', '//TODO\na();'],
    ['a(f"{b}");', 2, 'is Python'],
    [`import random\n${HEAD}}`, 1, "Python's libraries"],
  ]);
});

describe('conditions, loops and signs', () => {
  explains([
    ['if a > 3 {\n}', 2, 'inside round brackets', 'if (a > 3) {\n}'],
    ['while !maze.isDone() {\n}', 2, 'inside round brackets', 'while (!maze.isDone()) {\n}'],
    ['if (a) && (b) {\n}', 2, 'whole condition', 'if ((a) && (b)) {\n}'],
    ['if (n =< 3) {}', 2, 'Write “<=”', 'if (n <= 3) {}'],
    ['for (let i = 0; i =< n; i++) {}', 2, 'Write “<=”', 'for (let i = 0; i <= n; i++) {}'],
    ['while (n =< maze.getWidth()) {}', 2, 'Write “<=”', 'while (n <= maze.getWidth()) {}'],
    ['if (maze.getRow() => 3) {}', 2, '“>=”', 'if (maze.getRow() >= 3) {}'],
    ['if (a && n => 3) {}', 2, '“>=”', 'if (a && n >= 3) {}'],
    ['if (a.length => 3) {}', 2, '“>=”', 'if (a.length >= 3) {}'],
    ['if (n > = 3) {}', 2, 'no space', 'if (n >= 3) {}'],
    ['if (n <> 3) {}', 2, '“!==”', 'if (n !== 3) {}'],
    ['if (n > 0 && < 5) {}', 2, 'whole test'],
    [
      'for (let i = 0, i < f(1, 2), i++) {}',
      2,
      'not commas',
      'for (let i = 0; i < f(1, 2); i++) {}',
    ],
    ['for (i = 0; i < 3, i++) {}', 2, 'not commas', 'for (i = 0; i < 3; i++) {}'],
    ['for (i < 3; i++) {}', 2, 'three parts'],
    ['if (a) {\n} else if {\n}', 3, '“else if” needs a condition'],
    ['while () {}', 2, 'needs a condition'],
    ['if (a) {\n} else (b) {\n}', 3, '“else” takes no condition'],
    ['if (a); {\n  b();\n} else {\n}', 2, 'Remove the semicolon', 'if (a) {\n  b();\n} else {\n}'],
    ['if (a);\n  b();\nelse c();', 2, '“else” on line 4', 'if (a)\n  b();\nelse c();'],
    ['if (a) {\n}; else {\n}', 3, 'Remove the semicolon', 'if (a) {\n} else {\n}'],
    ['if (a)\n  b();\n  c();\nelse d();', 5, 'has no “if”'],
    ['switch (a) {\n  case 1\n    b();\n}', 3, 'colon', 'switch (a) {\n  case 1:\n    b();\n}'],
    ['if (maze.getRow() = 3) {}', 2, 'write “===”'],
    ['if (a && n = 3) {}', 2, 'write “===”'],
  ]);
});

describe('names and keywords', () => {
  explains([
    ['let n = 1;\nlet n = 2;', 3, 'leave out “let”'],
    ['function f() {}\nconst f = 1;', 3, 'already something called “f”'],
    ['whlie (a) {}', 2, '“while”', 'while (a) {}'],
    ['If (a) {}', 2, '“if”', 'if (a) {}'],
    ['For (let i = 0; i < 3; i++) {}', 2, '“for”', 'for (let i = 0; i < 3; i++) {}'],
    ['if (a) {\n} esle {\n}', 3, '“else”', 'if (a) {\n} else {\n}'],
    ['Let n = 1;', 2, '“let”', 'let n = 1;'],
    ['retrun n;', 2, '“return”', 'return n;'],
    ['fucntion f() {}', 2, '“function”', 'function f() {}'],
    ['export defualt function f() {}', 1, '“default”', 'export default function f() {}'],
    ['let my steps = 1;', 2, 'space', 'let mySteps = 1;'],
    ['swim(maze) {\n}', 2, '“function swim(…) {”'],
    ['export default controller(maze: Maze) {\n}', 1, '“function controller(…) {”'],
    ['let case = 1;', 2, 'keeps for itself'],
    ['let 2nd = 1;', 2, 'starts with a letter'],
    ['n = 2n + 3x;', 2, 'straight after a number'],
    ['const n;', 2, 'needs its value'],
    ['break;', 2, 'only inside a loop'],
  ]);
});

describe('anything else', () => {
  explains([
    ['const = 3;', 2, 'followed by a name'],
    ['let n = ;', 2, 'missing after “=”'],
    ['let n = 1 +\n}{', 2, 'missing after “+”'],
    ['console.log("a" b);', 2, 'missing between “"a"” and “b”'],
    ['maze moveRight();', 2, 'a dot'],
    ['a(1]2);', 2, '“]”'],
    ['export default', 1, 'ends too early'],
  ]);
});

describe('text that only looks like code misleads nothing', () => {
  const decoys =
    "a(\"{ int i (\", '}', /[{('\"]/, `) ${{ b: `}` }.b} and [`, c / 2 / d); // { it's “\n/* ( */\n";
  explains([
    [`${decoys}if (a) {\n  b();\nc();`, 4, 'after line 5', `${decoys}if (a) {\n  b();\n}\nc();`],
    [`${decoys}let n = ;`, 4, 'missing after'],
    ['const s: Set<string> = f(and, not.or), g = <T>(x: T) => x; let n = ;', 2, 'missing after'],
  ]);
});

describe('the first of several mistakes is reported', () => {
  test.each([
    ['int i = 0;\nif (a and b) {}', 2],
    ['int i = 0;\nif (a) {\n  b();', 2],
    ['if (a) {\n  b();\nc();\nint i = 0;', 2],
    ['if (a) {\n  b();\nc();\nd("e);', 2],
    ['if (a) {\n  b("c);\nd();', 3],
    ['let n = ;\na(“b”);\nc("d);', 2],
    ['await a();\nint i = 0;\nlet n = ;', 3],
  ])('%j', (code, line) => {
    expect(reviewOf(fileOf(code)).problem.line).toBe(line);
  });
});

test('the mistake itself is underlined', () => {
  expect(reviewOf(fileOf('if (a and b) {}')).problem).toMatchObject({ column: 9, length: 3 });
});

test("a helper's mistake is reported in the helper", () => {
  const helpers = { 'queue.ts': '\nint n = 0;' };
  const { problem } = reviewOf(`import './queue';\n${HEAD}}`, { helpers });
  expect(problem).toMatchObject({ file: 'queue.ts', line: 2 });
});
