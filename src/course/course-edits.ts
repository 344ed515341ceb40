import { DEFAULT_LANGUAGE } from '../languages';
import { outlineOf } from './course-outline';
import { COURSE_FILE, FOLDER_FORMAT, randomHex, slugOf } from './course-file';
import { HIDEABLE, type Hideable } from './hidden-pages';
import { INCLUDED_LESSON } from './included';
import { ANSWERS, languageWithId, taskSetBy, type LanguageId, type NamedMaze } from './lesson';
import { mazePathsIn, under, type Files } from './lesson-source';
import { joinLessonText, splitLessonText, withSetting } from './lesson-text';
import { freeMazePath } from './maze-paths';
import { DEFAULTS, settingsForForm, type Settings } from './settings';

export const BLANK_MAZE = '.........\n.........\nD.......N\n.........\n.........\n';

/** A Python teacher's Karel and Reeborg programs start with their own module's functions. */
export type Robot = 'karel' | 'reeborg';

export interface Blanks {
  languages?: LanguageId[];
  robot?: Robot;
}

const ROBOT_PROGRAMS: Record<Robot, (comment: string) => string> = {
  karel: (comment) =>
    `from stanfordkarel import *\n\n\ndef main():\n    # ${comment}\n    pass\n\n\nif __name__ == "__main__":\n    run_karel_program()\n`,
  reeborg: (comment) => `from reeborg import *\n\n# ${comment}\n`,
};

/** A starter and a solution in each language. */
export function blankPrograms({ languages = [DEFAULT_LANGUAGE.id], robot }: Blanks): Files {
  const files = languages.map(languageWithId).flatMap(({ id, ending, blankProgram }) => {
    const blank = robot && id === 'python' ? ROBOT_PROGRAMS[robot] : blankProgram;
    return [
      [`starter${ending}`, blank('Write your program here.')],
      [`solution${ending}`, blank('A right answer. Learners never see it.')],
    ];
  });
  return Object.fromEntries(files);
}

/** Whether the solution in this language is still as some new lesson has it. */
export function hasBlankSolution(lesson: Files, language: LanguageId): boolean {
  const path = `solution${languageWithId(language).ending}`;
  const robots = Object.keys(ROBOT_PROGRAMS) as Robot[];
  return [undefined, ...robots].some(
    (robot) => lesson[path] === blankPrograms({ languages: [language], robot })[path],
  );
}

/** With no maze yet. `settings` are lines of YAML. */
export function emptyLesson(settings: string, task: string, blanks: Blanks = {}): Files {
  return {
    'lesson.md': `---\ntitle: New lesson\n${settings}---\n\n## Your task\n\n${task}\n`,
    ...blankPrograms(blanks),
  };
}

export function blankLesson(maze: string, languages?: LanguageId[]): Files {
  return { ...emptyLesson('', 'Take Dory to Nemo.', { languages }), 'mazes/maze 1.txt': maze };
}

/** A course.yaml that lists these languages, or none. */
export function withLanguages(courseFile: string, languages?: LanguageId[]): string {
  return withSetting(withSetting(courseFile, 'format', FOLDER_FORMAT), 'languages', languages);
}

/** A course.yaml that hides these pages. */
export function withHiddenPages(courseFile: string, hide: Hideable[]): string {
  const listed = hide.length > 0 ? HIDEABLE.filter((name) => hide.includes(name)) : undefined;
  return withSetting(withSetting(courseFile, 'format', FOLDER_FORMAT), 'hide', listed);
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
  return outlineOf(course).lessons.map(({ id, folder }) => [
    id,
    under(course, `lessons/${folder}`),
  ]);
}

/** With its lessons' folders numbered in the order in which learners meet them. */
export function renumberLessons(course: Files): Files {
  return withLessons(course, lessonsOf(course));
}

export function inLatestFormat(course: Files): Files {
  const settings = withSetting(course[COURSE_FILE] ?? '', 'format', FOLDER_FORMAT);
  return { ...course, [COURSE_FILE]: settings };
}

/**
 * Learners' code and progress go by a lesson's id, and outlive the lesson. Chance keeps a new id
 * apart from every earlier one, even those of another tab or of a zip that is opened later.
 */
export function newLessonId(title: string): string {
  return `${slugOf(title)}-${randomHex(3)}`;
}

/**
 * The lesson with one more maze on show. Where the answer is a maze, learners start from this
 * one, and a prediction has no other.
 */
export function withShownMaze(lesson: Files, { name, text }: NamedMaze): Files {
  const { frontMatter } = splitLessonText(lesson['lesson.md'] ?? '');
  const settings = settingsForForm(frontMatter);
  const answer = settings && ANSWERS[taskSetBy(settings).kind];
  if (answer?.what === 'maze') return { ...lesson, [`starter${answer.ending}`]: text };
  const [only] = answer?.what === 'prediction' ? mazePathsIn(lesson) : [];
  if (only) return { ...lesson, [only]: text };
  return { ...lesson, [freeMazePath(lesson, 'mazes', name.replace(/\.txt$/i, ''))]: text };
}

/** Adds built-in lessons at the end, as they are. */
export function includeLessons(course: Files, ids: string[]): Files {
  return withLessons(inLatestFormat(course), [
    ...lessonsOf(course),
    ...ids.map((id): [string, Files] => [id, INCLUDED_LESSON]),
  ]);
}

/** Adds a lesson at the end, with this title. An id that the course has already gets a number. */
export function addLesson(
  course: Files,
  title: string,
  lesson: Files,
  wantedId = slugOf(title),
): { files: Files; id: string } {
  const lessons = lessonsOf(course);
  let id = wantedId;
  for (let number = 2; lessons.some(([taken]) => taken === id); number++)
    id = `${wantedId}-${number}`;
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

type Trials = Pick<Settings, 'generate' | 'input' | 'rubric'>;

/** The first line takes over all that the lesson checked without a rubric. */
export function withRubric({ generate, input }: Trials): Trials {
  const tests = [{ mazes: ['*/*'], generate, input, given: [] }];
  return { generate: [], input: [[]], rubric: [{ name: 'Meets the goal', points: 100, tests }] };
}

/** The last line to go hands its generators and typed input back to the lesson. */
export function withoutRubricLine({ generate, input, rubric = [] }: Trials, index: number): Trials {
  if (rubric.length > 1) return { generate, input, rubric: rubric.toSpliced(index, 1) };
  const tests = rubric.flatMap((line) => line.tests);
  const typed = tests.flatMap((test) => test.input.map((lines) => [...test.given, ...lines]));
  const distinct = new Map(typed.map((lines) => [JSON.stringify(lines), lines]));
  return {
    generate: tests.flatMap((test) => test.generate),
    input: distinct.size > 0 ? [...distinct.values()] : [[]],
    rubric: undefined,
  };
}

/** A setting's value as a teacher would write it, or undefined if it need not be written. */
export function withoutDefaults(key: string, value: unknown): unknown {
  const isDefault = (name: string, each: unknown): boolean =>
    each === null || JSON.stringify(each) === JSON.stringify(DEFAULTS[name]);
  const json = JSON.stringify({ [key]: value }, (name, each) =>
    isDefault(name, each) ? undefined : each,
  );
  return (JSON.parse(json) as Record<string, unknown>)[key];
}
