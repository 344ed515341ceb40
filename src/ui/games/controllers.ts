import { loadCourse } from '../../browser/course';
import { WorkStore } from '../../browser/work-store';
import { MAIN_FILE, type Source } from '../../program/program';

/** A program that the learner has saved in a lesson or the playground. */
export interface SavedController {
  title: string;
  /** Where it is edited. */
  href: string;
  source: Source;
}

/** Newest first. Never rejects. */
export async function savedControllers(): Promise<SavedController[]> {
  const course = await loadCourse().catch(() => null);
  if (!course) return [];
  const places = new Map([['playground', { title: 'Playground', href: '#/playground' }]]);
  for (const { id, title } of course.lessons) {
    places.set(`lesson/${id}`, { title, href: `#/lesson/${encodeURIComponent(id)}` });
  }
  return (await new WorkStore(course.id).newestOfEach()).flatMap(({ workspace, files }) => {
    const place = places.get(workspace);
    return place && MAIN_FILE in files ? [{ ...place, source: { entry: MAIN_FILE, files } }] : [];
  });
}
