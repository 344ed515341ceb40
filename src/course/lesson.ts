import { DEFAULT_LANGUAGE } from '../languages';
import { isLaterCourse } from './first-format';
import type { Case, Lesson, NamedMaze, Task, WrittenCall } from './lesson-schema';
import type { Settings } from './settings';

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

/** The latest version of a published course's JSON files. A course that fits the first has that. */
export const COURSE_FORMAT = 2;

/** Stands in for the maze of a run that has none, such as a call of the learner's function. */
export const NO_MAZE = 'D\n';

export function firstMazeOf({ mazes }: Lesson): string {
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

interface AnswerFiles {
  what: 'program' | 'maze';
  /** The file that a learner edits. */
  mainFile: string;
  /** Of the starter, the solution and the samples in a lesson's folder. */
  ending: string;
}

/** What a learner hands in for each kind of task. */
export const ANSWERS: Record<Task['kind'], AnswerFiles> = {
  program: {
    what: 'program',
    mainFile: DEFAULT_LANGUAGE.mainFile,
    ending: DEFAULT_LANGUAGE.ending,
  },
  defeat: { what: 'maze', mainFile: MAZE_FILE, ending: '.txt' },
};

/** The task that a lesson's settings ask for. `path` is the program's, in the lesson's folder. */
export function taskSetBy({
  goal,
}: Settings): { kind: 'program' } | { kind: 'defeat'; path: string } {
  return goal.defeat ? { kind: 'defeat', path: goal.defeat } : { kind: 'program' };
}

export type LessonSummary = Pick<Lesson, 'id' | 'title' | 'summary'>;

export interface MapServices {
  mapStyle: string | null;
  placeSearch: string | null;
}

export interface CourseIndex {
  format: number;
  /** Keeps the saved work of different courses apart. */
  id: string;
  title: string;
  lessons: LessonSummary[];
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
  mazes: NamedMaze[];
}

export function indexOfCourse({ lessons, ...course }: PublishedCourse): CourseIndex {
  const summaries = lessons.map(({ id, title, summary }) => ({ id, title, summary }));
  const format = isLaterCourse({ lessons, ...course }) ? COURSE_FORMAT : 1;
  return { format, ...course, lessons: summaries };
}

/** Where every site has the built-in course as it is published, for courses that include its lessons. */
export const BUILT_IN_FILE = 'built-in.json';

/** Where the stock site, and no other, has the files of the studio's example lessons. */
export const EXAMPLES_FILE = 'teacher/examples.json';

/** Where `dory serve --course` sends an event whenever the course's files change. */
export const LIVE_EVENTS = 'course/events';
