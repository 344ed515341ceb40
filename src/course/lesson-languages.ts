// A lesson in several languages is the plain lesson in the first, with the rest as its `others`.
import { DEFAULT_LANGUAGE, LANGUAGES } from '../languages';
import type { Language } from '../languages/language';
import type { Lesson } from './lesson-schema';

export type LanguageId = Language['id'];

export const LANGUAGE_IDS = LANGUAGES.map(({ id }) => id);

export function languageWithId(id: LanguageId = DEFAULT_LANGUAGE.id): Language {
  return LANGUAGES.find((language) => language.id === id)!;
}

/** The default language is never written, so that its lessons keep their format and digests. */
export function languageField(id: LanguageId): { language?: LanguageId } {
  return id === DEFAULT_LANGUAGE.id ? {} : { language: id };
}

export function languageOfLesson({ language }: Pick<Lesson, 'language'>): LanguageId {
  return language ?? DEFAULT_LANGUAGE.id;
}

/** A plain lesson for each language that it offers. */
export function plainLessonsOf(lesson: Lesson): Lesson[] {
  const { others, ...first } = lesson;
  return others ? [first, ...others] : [lesson];
}

export function joinLanguages([first, ...others]: Lesson[]): Lesson {
  return others.length > 0 ? { ...first!, others } : first!;
}

export function languagesOf(lesson: Lesson): LanguageId[] {
  return plainLessonsOf(lesson).map(languageOfLesson);
}

/** The plain lesson in this language or, if it does not offer that, in its first. */
export function lessonIn(lesson: Lesson, language: LanguageId): Lesson {
  const all = plainLessonsOf(lesson);
  return all.find((each) => languageOfLesson(each) === language) ?? all[0]!;
}

/** Where a site has the plain lesson in this language. */
export function lessonFile(id: string, language: LanguageId): string {
  return `course/lessons/${language === DEFAULT_LANGUAGE.id ? '' : `${language}/`}${id}.json`;
}
