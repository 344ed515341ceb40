import { LANGUAGES } from '../../languages';
import type { Language } from '../../languages/language';
import type { Source } from '../../program/program';
import { siteCourse } from '../site-course';
import { keyIn } from '../workbench/activity';

/** Where the learner has saved a program. It holds no code, which another tab may change. */
export interface SavedController {
  title: string;
  /** Where it is edited. */
  href: string;
  language: Language;
  workspace: string;
  /** Null for the playground. */
  lessonId: string | null;
}

/** Newest first. Never rejects. */
export async function savedControllers(): Promise<SavedController[]> {
  const course = await siteCourse;
  const places = LANGUAGES.filter(({ id }) => course.languages.includes(id)).flatMap((language) =>
    [{ id: null, title: 'Playground' }, ...course.lessonsIn(language)].map(({ id, title }) => ({
      title,
      href: id === null ? '#/playground' : course.linkTo(id),
      language,
      workspace: keyIn(language, id === null ? 'playground' : `lesson/${id}`),
      lessonId: id,
    })),
  );
  const saved = (await course.store.newestOfEach()).flatMap(({ workspace, files }) =>
    places.filter((place) => place.workspace === workspace && place.language.mainFile in files),
  );
  if (new Set(saved.map(({ language }) => language)).size < 2) return saved;
  return saved.map((each) => ({ ...each, title: `${each.title} (${each.language.name})` }));
}

/** Its code as last saved, in any tab. Null if that has gone. */
export async function sourceOf({ workspace, language }: SavedController): Promise<Source | null> {
  const [newest] = await (await siteCourse).store.versions(workspace);
  const entry = language.mainFile;
  return newest && entry in newest.files ? { entry, files: newest.files } : null;
}

/** The texts of the mazes that its lesson shows. Empty where they are not known. Never rejects. */
export async function homeMazesOf({ lessonId, language }: SavedController): Promise<string[]> {
  if (lessonId === null) return [];
  const lesson = await (await siteCourse).loadLesson(lessonId, language.id).catch(() => null);
  return lesson?.mazes.map(({ text }) => text) ?? [];
}
