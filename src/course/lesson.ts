import { DEFAULT_LANGUAGE } from '../languages';
import { hasLaterLanguage, holdsBack, isLaterCourse } from './first-format';
import type { Hideable } from './hidden-pages';
import {
  LANGUAGE_IDS,
  languageOfLesson,
  languagesOf,
  languageWithId,
  plainLessonsOf,
  type LanguageId,
} from './lesson-languages';
import type { Case, Lesson, NamedMaze, Task, WrittenCall } from './lesson-schema';
import type { Settings } from './settings';
import type { Unit } from './units';

export type {
  Case,
  Lesson,
  NamedMaze,
  RubricLine,
  ScoredPart,
  Target,
  Task,
  WrittenCall,
} from './lesson-schema';

export * from './lesson-languages';

/** The latest version of a published course's JSON files. A course has the earliest that holds it. */
export const COURSE_FORMAT = 4;

/** Stands in for the maze of a run that has none, such as a call of the learner's function. */
export const NO_MAZE = 'D\n';

export function firstMazeOf({ mazes }: Pick<Lesson, 'mazes'>): string {
  return mazes[0]?.text ?? NO_MAZE;
}

export function casesOf({ task }: Pick<Lesson, 'task'>): Case[] {
  return task.kind === 'program' ? task.lines.flatMap((line) => line.cases) : [];
}

/** Sorts by the length of the arguments, and then so that 2 comes before 7. */
export function smallestCallFirst(a: WrittenCall, b: WrittenCall): number {
  const [first, second] = [JSON.stringify(a.args), JSON.stringify(b.args)];
  return first.length - second.length || Number(first > second) - Number(first < second);
}

/** The file that a learner edits in a lesson whose answer is a maze. */
export const MAZE_FILE = 'maze.txt';
/** The file that holds a learner's prediction. */
export const PREDICTION_FILE = 'prediction.txt';

interface AnswerFiles {
  what: 'program' | 'maze' | 'prediction';
  /** The file that a learner edits. */
  mainFile: string;
  /** Of the starter, the solution and the samples in a lesson's folder. */
  ending: string;
}

/** What a learner hands in for each kind of task, in the default language. */
export const ANSWERS: Record<Task['kind'], AnswerFiles> = {
  program: {
    what: 'program',
    mainFile: DEFAULT_LANGUAGE.mainFile,
    ending: DEFAULT_LANGUAGE.ending,
  },
  defeat: { what: 'maze', mainFile: MAZE_FILE, ending: '.txt' },
  predict: { what: 'prediction', mainFile: PREDICTION_FILE, ending: '.txt' },
};

/** What a learner hands in for this kind of task, in this language. */
export function answerFor(kind: Task['kind'], language?: LanguageId): AnswerFiles {
  const { mainFile, ending } = languageWithId(language);
  return kind === 'program' ? { what: 'program', mainFile, ending } : ANSWERS[kind];
}

/** The file that a learner edits in a plain lesson. */
export function mainFileOf({ task, language }: Pick<Lesson, 'task' | 'language'>): string {
  return answerFor(task.kind, language).mainFile;
}

/** The task that a lesson's settings ask for. `path` is the program's, in the lesson's folder. */
export function taskSetBy({
  kind,
  goal,
}: Settings): { kind: 'program' } | { kind: 'defeat' | 'predict'; path: string } {
  if (kind === 'predict') return { kind, path: `program${DEFAULT_LANGUAGE.ending}` };
  return goal.defeat ? { kind: 'defeat', path: goal.defeat } : { kind: 'program' };
}

/** What the learner does. To `draw` is to make a maze that defeats a program. */
export type Exercise = Settings['kind'] | 'draw';

export function exerciseOf({ task, frame, isRepair }: Lesson): Exercise {
  if (task.kind !== 'program') return task.kind === 'defeat' ? 'draw' : task.kind;
  return frame ? 'order' : isRepair ? 'repair' : 'write';
}

type Heading = Pick<Lesson, 'title' | 'summary'>;

export interface LessonSummary extends Heading {
  id: string;
  /** Unset for `write`. */
  exercise?: Exercise;
  /** Unset where they are the course's. */
  languages?: LanguageId[];
  /** For each language in which the title or the summary is not as above. */
  headings?: Partial<Record<LanguageId, Heading>>;
}

export function summaryIn(summary: LessonSummary, language: LanguageId): LessonSummary {
  return { ...summary, ...summary.headings?.[language] };
}

export interface MapServices {
  mapStyle: string | null;
  placeSearch: string | null;
}

export interface CourseIndex {
  format: number;
  /** Keeps the saved work of different courses apart. */
  id: string;
  title: string;
  /** The first is the default. */
  languages: LanguageId[];
  /** Unit by unit, and then those of no unit. */
  lessons: LessonSummary[];
  units?: Unit[];
  hide?: Hideable[];
  /** The languages whose files the site has. Unset, it has all. */
  carries?: LanguageId[];
  /** For the playground. */
  mazes: NamedMaze[];
  /** For the chase. Null is switched off. A course from a link has none, and uses the site's. */
  services?: MapServices;
  /** What the site is for, if not just a course: teachers too, an LMS, or an author at work. */
  edition?: 'stock' | 'scorm' | 'live';
}

/** All that learners get of a course. */
export interface PublishedCourse {
  id: string;
  title: string;
  lessons: Lesson[];
  units?: Unit[];
  hide?: Hideable[];
  mazes: NamedMaze[];
  /** The first is the default. Unset, they are those of its lessons. */
  languages?: LanguageId[];
}

function languagesOfCourse({ languages, lessons }: PublishedCourse): LanguageId[] {
  const offered = LANGUAGE_IDS.filter((id) => lessons.flatMap(languagesOf).includes(id));
  return languages ?? (offered.length > 0 ? offered : [DEFAULT_LANGUAGE.id]);
}

function summaryOf(lesson: Lesson, ofCourse: LanguageId[]): LessonSummary {
  const { id, title, summary } = lesson;
  const languages = languagesOf(lesson);
  const exercise = exerciseOf(lesson);
  const headings = plainLessonsOf(lesson)
    .filter((each) => each.title !== title || each.summary !== summary)
    .map((each) => [languageOfLesson(each), { title: each.title, summary: each.summary }]);
  return {
    id,
    title,
    summary,
    ...(exercise !== 'write' && { exercise }),
    ...(ofCourse.some((each) => !languages.includes(each)) && { languages }),
    ...(headings.length > 0 && { headings: Object.fromEntries(headings) }),
  };
}

function formatOf(course: PublishedCourse): number {
  if (holdsBack(course)) return COURSE_FORMAT;
  return hasLaterLanguage(course) ? 3 : isLaterCourse(course) ? 2 : 1;
}

export function indexOfCourse(course: PublishedCourse): CourseIndex {
  const languages = languagesOfCourse(course);
  const lessons = course.lessons.map((lesson) => summaryOf(lesson, languages));
  return { format: formatOf(course), ...course, languages, lessons };
}

/** Where every site has the built-in course as it is published, for courses that include its lessons. */
export const BUILT_IN_FILE = 'built-in.json';

/** Where the stock site, and no other, has the files of the studio's example lessons. */
export const EXAMPLES_FILE = 'teacher/examples.json';

/** Where the stock site, and no other, has the files of the built-in units, with their notes. */
export const UNITS_FILE = 'teacher/units.json';

/** Where `dory serve --course` sends an event whenever the course's files change. */
export const LIVE_EVENTS = 'course/events';
