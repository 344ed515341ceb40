import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { deflateSync, strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { openCourse } from '../../src/cli/course-folder';
import { zipFiles } from '../../src/course/archive';
import { addLesson, blankLesson, moveLesson, withoutDefaults } from '../../src/course/course-edits';
import { lessonFoldersIn } from '../../src/course/course-source';
import { joinLessonText, splitLessonText, withSetting } from '../../src/course/lesson-text';
import { packParcel, unpackParcel } from '../../src/course/parcel';
import { courseScore, fromSuspendData, toSuspendData } from '../../src/course/progress';
import { unzipFiles } from '../../src/course/read-archive';
import { readSettings } from '../../src/course/settings';
import { coursesInWork, readWork, zipWork } from '../../src/course/work-archive';
import { InputError } from '../../src/maze/input-error';
import { readMaze, writeMaze } from '../../src/maze/maze-text';
import { resize } from '../../src/maze/resize';
import { BrushStroke } from '../../src/ui/maze-editor/stroke';
import { readList, writeList } from '../../src/ui/studio/typed-list';

const course = await openCourse();
const packedFrom = (bytes) => `1.${Buffer.from(deflateSync(bytes)).toString('base64url')}`;

/** Each of these cuts or changes one byte. */
async function expectDamageToBeExplained(bytes, read) {
  const damage = fc.tuple(fc.nat(bytes.length - 1), fc.option(fc.nat(255)));
  const property = fc.asyncProperty(damage, async ([at, byte]) => {
    try {
      await read(
        byte === null ? bytes.slice(0, at) : Uint8Array.from(bytes).fill(byte, at, at + 1),
      );
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
}

describe('a link', () => {
  test('carries every built-in lesson unchanged', () => {
    const lessons = course.lessonFolders.map((folder) =>
      JSON.parse(readFileSync(`dist/site/course/lessons/${course.lesson(folder).id}.json`, 'utf8')),
    );
    const parcel = {
      kind: 'course',
      course: { id: 'a', title: 'Ünï 🐟', lessons, mazes: course.mazes() },
    };
    expect(unpackParcel(packParcel(parcel))).toEqual(parcel);
  });

  test('in format 1 opens', () => {
    const sample = (name) => unpackParcel(readFileSync(`tests/fixtures/v1/work/${name}`, 'utf8'));
    expect(sample('maze.dory').maze.name).toBe('maze.txt');
    expect(sample('lesson.dory').course.lessons[0].id).toBe('dodge');
    expect(sample('help.dory').work).toMatchObject({
      lesson: 'straight-across',
      files: { 'controller.ts': expect.stringContaining('first release') },
      seed: 1,
      input: [],
    });
  });

  test.each([
    ['6.AAAA', 'newer version'],
    ['nonsense', 'damaged'],
    [packedFrom(strToU8('{"kind":"course","course":{"id":"../x"}}')), 'damaged'],
    [packedFrom(strToU8('{"kind":"maze","maze":{"name":"m","text":"DD"}}')), 'second Dory'],
    [packedFrom(new Uint8Array(21_000_000)), '20 MB'],
  ])('that is wrong is refused: %#', (packed, message) => {
    expect(() => unpackParcel(packed)).toThrow(message);
  });

  test('that is damaged never crashes', async () => {
    const packed = packParcel({ kind: 'maze', maze: course.mazes()[0] });
    await expectDamageToBeExplained(strToU8(packed), (bytes) =>
      unpackParcel(Buffer.from(bytes).toString()),
    );
  });
});

describe('a zip', () => {
  test('of the course reads back the same', async () => {
    const files = { ...course.files, 'é/photo.png': '\x89\xff\x00' };
    expect(await unzipFiles(zipFiles(files))).toEqual(files);
  });

  test('that lies about its size is still stopped at the limit', async () => {
    const zip = zipSync({ 'a.txt': new Uint8Array(51_000_000) }, { level: 1 });
    await expect(unzipFiles(zip)).rejects.toThrow('50 MB');
    new DataView(zip.buffer).setUint32(22, 5, true);
    await expect(unzipFiles(zip)).rejects.toThrow('50 MB');
  });

  test.each(['../a.txt', '/a.txt', 'C:\\a.txt', 'a/../../b'])(
    'with the path %s is refused',
    async (path) => {
      await expect(unzipFiles(zipSync({ [path]: strToU8('x') }))).rejects.toThrow('leads out');
    },
  );

  test('with text that Windows saved reads like a clean one', async () => {
    const text = 'Le café est très bon';
    const zip = zipSync({ 'a.md': Buffer.from(text, 'latin1') });
    expect(await unzipFiles(zip)).toEqual({ 'a.md': text });
  });

  test('of work reads back the same, and a damaged one never crashes', async () => {
    const progress = [{ lesson: 'a', passed: true, bestScore: 100 }];
    const workIn = (course) => ({
      course,
      progress,
      workspaces: { 'lesson/a': { 'controller.ts': `// Schön, ${course}` } },
    });
    const received = ['c', 'C!', '..'].map((id) => ({ ...workIn(id), parcels: ['1.A', '1.B'] }));
    const work = { ...workIn('c'), received };
    const files = await unzipFiles(zipWork(work));
    expect(readWork(files)).toEqual(work);
    const courses = coursesInWork(files['dory-work.json']);
    expect(courses.map(({ course }) => course)).toEqual(['c', 'c', 'C!', '..']);
    expect(courses[0].folder).toBe('');
    for (const { course, folder } of courses)
      expect(files[`${folder}lesson/a/controller.ts`]).toBe(`// Schön, ${course}`);
    const small = zipWork(workIn('c'));
    await expectDamageToBeExplained(small, async (zip) => readWork(await unzipFiles(zip)));
  });

  test('of work in format 1 opens', async () => {
    const files = await unzipFiles(readFileSync('tests/fixtures/v1/work/my-dory-work.zip'));
    expect(coursesInWork(files['dory-work.json'])).toEqual([{ course: 'built-in', folder: '' }]);
    expect(readWork(files)).toEqual({
      course: 'built-in',
      progress: [{ lesson: 'straight-across', passed: true, bestScore: 100 }],
      workspaces: {
        'lesson/straight-across': { 'controller.ts': expect.stringContaining('first release') },
      },
      received: [],
    });
  });
});

describe("the studio's forms", () => {
  test.each(course.lessonFolders)(
    'write each setting of %s back with the same meaning',
    (folder) => {
      const parts = splitLessonText(course.files[`lessons/${folder}/lesson.md`]);
      const settings = readSettings(parts.frontMatter);
      const frontMatter = Object.entries(settings).reduce(
        (yaml, [key, value]) => withSetting(yaml, key, withoutDefaults(key, value)),
        parts.frontMatter,
      );
      const again = splitLessonText(joinLessonText({ ...parts, frontMatter }));
      expect([readSettings(again.frontMatter), again.text, again.hints]).toEqual([
        settings,
        parts.text,
        parts.hints,
      ]);
    },
  );

  test('keep comments, and what an alias pointed to', () => {
    const yaml = '# why\ngoal: &g { shortest: true }\nother: *g\n';
    expect(withSetting(yaml, 'goal', undefined)).toMatch(/other:\s+shortest: true/);
    expect(withSetting(yaml, 'title', 'T')).toContain('# why');
  });

  test('read a list as it was written', () => {
    const property = fc.property(fc.array(fc.string()), (items) => {
      expect(readList(writeList(items))).toEqual(items);
    });
    fc.assert(property, { seed: 1 });
  });

  test('number the lessons in their order, each with an id of its own', () => {
    const one = addLesson({}, 'Dive!', blankLesson('DN')).files;
    const two = addLesson(one, 'Dive', blankLesson('DN')).files;
    expect(lessonFoldersIn(moveLesson(two, 1, 0))).toEqual(['01-dive-2', '02-dive']);
  });
});

describe('editing a maze', () => {
  const stroke = (brush, ...columns) => {
    const drawn = new BrushStroke(readMaze('D.S..N'), { row: 0, column: columns[0] }, brush);
    for (const column of columns.slice(1)) drawn.moveTo({ row: 0, column });
    return writeMaze(drawn.maze).trim();
  };

  test('a stroke leaves no gaps, rubs out its own kind, and carries a fish over the rest', () => {
    expect(stroke('wall', 1, 9)).toBe('D####N');
    expect(stroke('shark', 2)).toBe('D....N');
    expect(stroke('wall', 0, 2, 3, 5)).toBe('..SD.N');
  });

  test('any resize leaves a maze with both fish', () => {
    const side = fc.integer({ min: 1, max: 6 });
    const property = fc.property(side, side, (width, height) => {
      fc.pre(width * height > 1);
      const maze = resize(readMaze('###\n#ND'), width, height);
      expect(readMaze(writeMaze(maze))).toEqual({ ...maze, width, height });
    });
    fc.assert(property, { seed: 1 });
  });
});

test('progress for an LMS reads back, and lessons not tried count as 0', () => {
  const all = [
    { lesson: 'a,=é', passed: true, bestScore: 100 },
    { lesson: 'b', passed: false, bestScore: 92.5 },
  ];
  expect(fromSuspendData(toSuspendData(all))).toEqual(all);
  expect(fromSuspendData('1,dodge=100!')).toEqual([
    { lesson: 'dodge', passed: true, bestScore: 100 },
  ]);
  expect(courseScore(['a,=é', 'b', 'c'], all)).toBe(64.17);
});
