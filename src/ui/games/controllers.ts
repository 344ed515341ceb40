import { MAIN_FILE, type Source } from '../../program/program';
import { siteCourse } from '../site-course';

/** A program that the learner has saved in a lesson or the playground. */
export interface SavedController {
  title: string;
  /** Where it is edited. */
  href: string;
  source: Source;
}

/** Newest first. Never rejects. */
export async function savedControllers(): Promise<SavedController[]> {
  const course = await siteCourse;
  const places = new Map([['playground', { title: 'Playground', href: '#/playground' }]]);
  for (const { id, title } of course.index.lessons) {
    places.set(`lesson/${id}`, { title, href: course.linkTo(id) });
  }
  return (await course.store.newestOfEach()).flatMap(({ workspace, files }) => {
    const place = places.get(workspace);
    return place && MAIN_FILE in files ? [{ ...place, source: { entry: MAIN_FILE, files } }] : [];
  });
}
