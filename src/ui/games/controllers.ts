import { DEFAULT_LANGUAGE } from '../../languages';
import type { Source } from '../../program/program';
import { siteCourse } from '../site-course';

/** Where the learner has saved a program. It holds no code, which another tab may change. */
export interface SavedController {
  title: string;
  /** Where it is edited. */
  href: string;
  workspace: string;
  /** Null for the playground. */
  lessonId: string | null;
}

/** Newest first. Never rejects. */
export async function savedControllers(): Promise<SavedController[]> {
  const course = await siteCourse;
  const places: SavedController[] = [
    { title: 'Playground', href: '#/playground', workspace: 'playground', lessonId: null },
    ...course.index.lessons.map(({ id, title }) => ({
      title,
      href: course.linkTo(id),
      workspace: `lesson/${id}`,
      lessonId: id,
    })),
  ];
  return (await course.store.newestOfEach()).flatMap(({ workspace, files }) =>
    DEFAULT_LANGUAGE.mainFile in files
      ? places.filter((place) => place.workspace === workspace)
      : [],
  );
}

/** Its code as last saved, in any tab. Null if that has gone. */
export async function sourceOf({ workspace }: SavedController): Promise<Source | null> {
  const [newest] = await (await siteCourse).store.versions(workspace);
  return newest && DEFAULT_LANGUAGE.mainFile in newest.files
    ? { entry: DEFAULT_LANGUAGE.mainFile, files: newest.files }
    : null;
}

/** The texts of the mazes that its lesson shows. Empty where they are not known. Never rejects. */
export async function homeMazesOf({ lessonId }: SavedController): Promise<string[]> {
  if (lessonId === null) return [];
  const lesson = await (await siteCourse).loadLesson(lessonId).catch(() => null);
  return lesson?.mazes.map(({ text }) => text) ?? [];
}
