import type { Game } from '../engine/world';
import { DEFAULT_LANGUAGE } from '../languages';
import type { AbilityName } from '../program/abilities';
import type { Goal } from './goals';
import type { Settings } from './settings';

/** The version of a published course's JSON files. */
export const COURSE_FORMAT = 1;

/** The file that a learner edits in a lesson whose answer is a maze. */
export const MAZE_FILE = 'maze.txt';

export interface NamedMaze {
  name: string;
  text: string;
}

/** What a program did from its start, or from a typed line, until it asked for the next. */
export interface Reply {
  /** Only those that succeeded. */
  moves: string;
  /** It ends with the prompt, if the program asked. */
  text: string;
  asks: boolean;
}

/** One run that Check makes. */
export interface Case {
  maze: string;
  /** Null for a hidden maze. */
  shownAs: string | null;
  /** The maze is private, or made from the grading seed. No learner's lesson has such a case. */
  secret?: boolean;
  input: string[];
  /** How many of the typed lines only set the scene. */
  given: number;
  goal: Goal;
  expected: Reply[];
  /** The work that the solution needed. */
  work: number;
}

export interface RubricLine {
  name: string;
  points: number;
  /** Smallest maze first, and the secret ones last. */
  cases: Case[];
  header?: string[];
}

export type Task =
  | { kind: 'program'; lines: RubricLine[]; hasRubric: boolean }
  | { kind: 'defeat'; program: string };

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

export interface LessonSummary {
  id: string;
  title: string;
  summary: string;
}

/** A lesson as it is published: with what its solution does, and never the solution. */
export interface Lesson extends LessonSummary {
  text: string;
  hints: string[];
  walkthrough?: Settings['walkthrough'];
  abilities: AbilityName[];
  moveLimit: number;
  /** Played in each of its mazes. */
  game?: Game;
  starter: Record<string, string>;
  mazes: NamedMaze[];
  task: Task;
}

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
