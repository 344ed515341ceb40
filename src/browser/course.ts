import {
  BUILT_IN_FILE,
  COURSE_FORMAT,
  EXAMPLES_FILE,
  lessonFile,
  LIVE_EVENTS,
  UNITS_FILE,
  type CourseIndex,
  type LanguageId,
  type Lesson,
  type PublishedCourse,
} from '../course/lesson';
import type { Files } from '../course/lesson-source';

async function fetchJson<T>(path: string): Promise<T> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return (await response.json()) as T;
}

export async function loadCourse(): Promise<CourseIndex> {
  const course = await fetchJson<CourseIndex>('course/index.json');
  if (!(course.format <= COURSE_FORMAT))
    throw new Error('The course is for another version of the app.');
  return course;
}

export function loadLesson(id: string, language: LanguageId): Promise<Lesson> {
  return fetchJson(lessonFile(encodeURIComponent(id), language));
}

/** Gives a function that fetches a file once, or again after a failure. */
function fetchedOnce<T>(path: string, what: string): () => Promise<T> {
  let fetching: Promise<T> | undefined;
  return () =>
    (fetching ??= fetchJson<T>(path).catch(() => {
      fetching = undefined;
      throw new Error(`The ${what} could not be loaded. Check the network, and try again.`);
    }));
}

export const loadBuiltIn = fetchedOnce<PublishedCourse>(BUILT_IN_FILE, 'built-in lessons');
export const loadExamples = fetchedOnce<Files>(EXAMPLES_FILE, 'example lessons');
export const loadBuiltInUnits = fetchedOnce<Files>(UNITS_FILE, 'notes for the teacher');

/** Reloads the page when the course's files change, and reports while they have a fault. */
export function followLiveCourse(report: (fault: string | null) => void): void {
  let loaded: string | undefined;
  new EventSource(LIVE_EVENTS).onmessage = ({ data }: MessageEvent<string>) => {
    const { version, fault } = JSON.parse(data) as { version: string; fault: string | null };
    if (version !== (loaded ??= version)) location.reload();
    report(fault);
  };
}
