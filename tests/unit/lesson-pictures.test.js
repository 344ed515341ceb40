import { strToU8, strFromU8, inflateSync } from 'fflate';
import { expect, test } from 'vitest';
import { zipFiles } from '../../src/course/archive';
import { compileLesson } from '../../src/course/compile-lesson';
import { CourseSource } from '../../src/course/course-source';
import { shorterForms } from '../../src/course/help-link';
import { lessonIn } from '../../src/course/lesson';
import { packParcel, unpackParcel } from '../../src/course/parcel';
import { markdownOfPicture, nameForPicture, picturesFor } from '../../src/course/pictures';
import { unzipFiles } from '../../src/course/read-archive';
import { htmlOf } from '../../src/ui/lesson/text-html';
import { tools } from './harness';

const PNG = '\x89PNG\r\n\x1a\n\0\xff';
const SVG = strFromU8(
  strToU8('<svg xmlns="http://www.w3.org/2000/svg"><text>→</text></svg>'),
  true,
);
const addressOf = (type, bytes) => `data:image/${type};base64,${btoa(bytes)}`;

function filesWith(text) {
  const files = {
    'lesson.md': `---\ntitle: Reef\n---\n${text}`,
    'mazes/a.txt': 'DN',
    'starter.ts': 'export default function controller(maze: Maze) {}',
    'solution.ts': 'export default function controller(maze: Maze) { maze.moveRight(); }',
    'starter.py': '',
    'solution.py': 'maze.move_right()',
    'reef.png': PNG,
    'list.svg': SVG,
    'answer.png': `${PNG}secret`,
  };
  return Object.fromEntries(
    Object.entries(files).map(([path, it]) => [`lessons/reef/${path}`, it]),
  );
}
const publish = (files) =>
  new CourseSource(files, 'c').publish((source) => compileLesson(source, tools));

test('named pictures come through a zip and a link, once for both languages', async () => {
  const files = filesWith('![A reef](reef.png)\n\n## Hint\n\n![A list](./list.svg "Title")');
  const course = await publish(await unzipFiles(zipFiles(files)));
  const link = packParcel({ kind: 'course', course });
  const [lesson] = unpackParcel(link).course.lessons;
  expect(lessonIn(lesson, 'python').pictures).toEqual({
    'reef.png': addressOf('png', PNG),
    'list.svg': addressOf('svg+xml', SVG),
  });
  const json = strFromU8(inflateSync(Buffer.from(link.slice(2), 'base64url')));
  expect(json.match(/data:image/g)).toHaveLength(2);
  for (const { copy } of shorterForms({ copy: { lesson }, maze: null }))
    expect(copy.lesson.pictures).toBeUndefined();

  for (const address of ['https://example.test/a.png', `${addressOf('png', PNG)}" onload="x`]) {
    const lessons = [{ ...lesson, pictures: { 'reef.png': address } }];
    const forged = packParcel({ kind: 'course', course: { ...course, lessons } });
    expect(() => unpackParcel(forged)).toThrow('damaged');
  }
});

test('a lesson whose picture is missing is published without it, and its proof says so', async () => {
  const files = filesWith('![A wreck](wreck.png)');
  expect((await publish(files)).lessons[0]).not.toHaveProperty('pictures');
  expect(await new CourseSource(files, 'c').verify('reef', tools)).toEqual([
    {
      kind: 'settings',
      message: expect.stringContaining("wreck.png is not in the lesson's folder"),
    },
  ]);
});

test.each([
  ['![ ](a.png)', { 'a.png': PNG }, 'needs alternative text'],
  ['![A](a.png)', { 'a.png': 'Words' }, 'is not a PNG, JPEG, GIF, WebP or SVG'],
  ['![A](solution.ts)', { 'solution.ts': SVG }, 'is not a PNG'],
  ['![A](a.svg)', { 'a.svg': '<svg></svg>' }, 'Add xmlns='],
  ['![A](a.png)', { 'a.png': PNG.padEnd(500_001) }, 'over the limit of 500 kB'],
  ['![A](../other/a.png)', { 'a.png': PNG }, "not in the lesson's folder"],
])('%s is left out, with its cause: %#', (text, files, message) => {
  expect(picturesFor([text], files)).toEqual({
    shown: {},
    faults: [expect.stringContaining(message)],
  });
});

test('pictures past 2 MB in all are left out', () => {
  const names = ['a', 'b', 'c', 'd', 'e'].map((name) => `${name}.png`);
  const files = Object.fromEntries(names.map((name) => [name, PNG.padEnd(500_000)]));
  const { shown, faults } = picturesFor(
    names.map((name) => `![A](${name}) ![A](a.png)`),
    files,
  );
  expect(Object.keys(shown)).toEqual(names.slice(0, 4));
  expect(faults).toEqual([expect.stringContaining('With e.png')]);
});

test('Markdown that is shown as code names no picture', () => {
  const text = '`![A](a.png)` \\![A](a.png)\n\n```\n![A](a.png)\n```';
  expect(picturesFor([text], { 'a.png': PNG })).toEqual({ shown: {}, faults: [] });
});

test.each([
  ['<my reef.png>', 'my reef.png'],
  ['my%20reef.png', 'my reef.png'],
  ['récif(1)&co.PNG', 're\u0301cif(1)&co.PNG'],
  ['100%.png', '100%.png'],
])('the page shows the picture at %s', (address, name) => {
  const text = `![A "reef"](${address})`;
  expect(htmlOf(text, picturesFor([text], { [name]: PNG }).shown)).toBe(
    `<p><img src="${addressOf('png', PNG)}" alt="A &quot;reef&quot;"></p>`,
  );
});

test('the page fetches no other picture', () => {
  const text =
    '![Far](https://example.test/a.png) ![Near](constructor) ![Ref][r] <img src="x" alt="">\n\n[r]: //example.test/b.png';
  expect(htmlOf(text)).toBe(
    '<p><a href="https://example.test/a.png">Far</a> Near Ref &lt;img src=&quot;x&quot; alt=&quot;&quot;&gt;</p>\n',
  );
});

test("the studio's name and Markdown for a picture show it, and replace no other file", () => {
  const files = { 'My-reef-1-.png': `${PNG}other` };
  const name = nameForPicture('My reef (1).png', PNG, files);
  expect(name).toBe('My-reef-1--2.png');
  expect(nameForPicture(name, PNG, { [name]: PNG })).toBe(name);
  const text = markdownOfPicture(name, ' row[0] and `x` ] ');
  expect(htmlOf(text, picturesFor([text], { [name]: PNG }).shown)).toContain(
    'alt="row[0] and `x` ]"',
  );
});
