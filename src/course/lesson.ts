import { DEFAULT_LANGUAGE } from '../languages';
import type { Lesson, NamedMaze, Task } from './lesson-schema';
import type { Settings } from './settings';

export type { Case, Lesson, NamedMaze, RubricLine, Task } from './lesson-schema';

/** The version of a published course's JSON files. */
export const COURSE_FORMAT = 1;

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
  format: typeof COURSE_FORMAT;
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
  return { format: COURSE_FORMAT, ...course, lessons: summaries };
}

/** Where every site has the built-in course as it is published, for courses that include its lessons. */
export const BUILT_IN_FILE = 'built-in.json';

/** Where the stock site, and no other, has the files of the studio's example lessons. */
export const EXAMPLES_FILE = 'teacher/examples.json';

/** Where `dory serve --course` sends an event whenever the course's files change. */
export const LIVE_EVENTS = 'course/events';
