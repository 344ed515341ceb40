import { COURSE_FORMAT, LIVE_EVENTS, type CourseIndex, type Lesson } from '../course/lesson';

async function fetchJson<T>(path: string): Promise<T> {
  const response = await fetch(`course/${path}.json`);
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return (await response.json()) as T;
}

export async function loadCourse(): Promise<CourseIndex> {
  const course = await fetchJson<CourseIndex>('index');
  if (course.format !== COURSE_FORMAT)
    throw new Error('The course is for another version of the app.');
  return course;
}

export function loadLesson(id: string): Promise<Lesson> {
  return fetchJson(`lessons/${encodeURIComponent(id)}`);
}

/** Reloads the page when the course's files change, and reports while they have a fault. */
export function followLiveCourse(report: (fault: string | null) => void): void {
  let loaded: string | undefined;
  new EventSource(LIVE_EVENTS).onmessage = ({ data }: MessageEvent<string>) => {
    const { version, fault } = JSON.parse(data) as { version: string; fault: string | null };
    if (version !== (loaded ??= version)) location.reload();
    report(fault);
  };
}
