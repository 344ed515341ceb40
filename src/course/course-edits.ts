import { lessonFoldersIn, slugOf } from './course-source';
import { lessonIdOf, under, type Files } from './lesson-source';
import { joinLessonText, splitLessonText, withSetting } from './lesson-text';

export const BLANK_MAZE = '.........\n.........\nD.......N\n.........\n.........\n';

function blankProgram(comment: string): string {
  return `export default function controller(maze: Maze) {\n  // ${comment}\n}\n`;
}

export function blankLesson(maze: string): Files {
  return {
    'lesson.md': '---\ntitle: New lesson\n---\n\n## Your task\n\nTake Dory to Nemo.\n',
    'starter.ts': blankProgram('Write your program here.'),
    'solution.ts': blankProgram('A right answer. Learners never see it.'),
    'mazes/maze 1.txt': maze,
  };
}

/** The course with exactly these lessons, in folders numbered in this order. */
function withLessons(course: Files, lessons: [id: string, files: Files][]): Files {
  const others = Object.entries(course).filter(([path]) => !/^lessons\/[^/]+\//.test(path));
  const numbered = lessons.flatMap(([id, files], index) => {
    const folder = `lessons/${String(index + 1).padStart(2, '0')}-${id}`;
    return Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]);
  });
  return Object.fromEntries([...others, ...numbered]);
}

function lessonsOf(course: Files): [string, Files][] {
  return lessonFoldersIn(course).map((folder) => [
    lessonIdOf(folder),
    under(course, `lessons/${folder}`),
  ]);
}

/** Adds a lesson at the end, with this title and an id made from it. */
export function addLesson(
  course: Files,
  title: string,
  lesson: Files,
): { files: Files; id: string } {
  const lessons = lessonsOf(course);
  let id = slugOf(title);
  for (let number = 2; lessons.some(([taken]) => taken === id); number++)
    id = `${slugOf(title)}-${number}`;
  const parts = splitLessonText(lesson['lesson.md'] ?? '');
  const markdown = joinLessonText({
    ...parts,
    frontMatter: withSetting(parts.frontMatter, 'title', title),
  });
  return {
    id,
    files: withLessons(course, [...lessons, [id, { ...lesson, 'lesson.md': markdown }]]),
  };
}

export function moveLesson(course: Files, from: number, to: number): Files {
  const lessons = lessonsOf(course);
  return withLessons(course, lessons.toSpliced(from, 1).toSpliced(to, 0, lessons[from]!));
}

/** Settings are written only where they differ from these. */
const DEFAULTS: Record<string, unknown> = {
  summary: '',
  reach: true,
  win: false,
  shortest: false,
  match: [],
  generate: [],
  input: [[]],
  given: [],
  mazes: [],
  tests: [],
  count: 4,
  plus: 0,
  perSquare: 0,
  timesSolution: 0,
};

/** A setting's value as a teacher would write it, or undefined if it need not be written. */
export function withoutDefaults(key: string, value: unknown): unknown {
  const isDefault = (name: string, each: unknown): boolean =>
    each === null || JSON.stringify(each) === JSON.stringify(DEFAULTS[name]);
  const json = JSON.stringify({ [key]: value }, (name, each) =>
    isDefault(name, each) ? undefined : each,
  );
  return (JSON.parse(json) as Record<string, unknown>)[key];
}
