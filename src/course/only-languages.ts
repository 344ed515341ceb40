import { isCodeFile, languageOf } from '../languages';
import { languageWithId, type LanguageId } from './lesson';
import { fileOffering, languagesIn, readingOf, readLessonFile, type Files } from './lesson-source';
import { joinLessonText, splitLessonText, withSetting } from './lesson-text';
import { hintsIn, textIn } from './one-text';
import { TEACHER_ROLES, teacherFile } from './teacher-code';

/**
 * A copy of a lesson's folder for a course that has only this language. A check or generator with
 * no counterpart stays, and a lesson that has nothing else, or lacks the language, stays whole.
 */
export function withOnlyLanguage(folder: string, lesson: Files, id: LanguageId): Files {
  const { settings, text, hints } = readLessonFile(folder, lesson);
  const offered = languagesIn(lesson, settings);
  if (offered.length < 2 || !offered.includes(id)) return lesson;

  const language = languageWithId(id);
  const borrowed = TEACHER_ROLES.filter(
    (role) => !Object.hasOwn(lesson, teacherFile(role, { language: id })),
  ).flatMap((role) => offered.map((other) => teacherFile(role, { language: other })));
  const kept = Object.entries(lesson).filter(
    ([path]) => !isCodeFile(path) || languageOf(path) === language || borrowed.includes(path),
  );
  const reading = readingOf(lesson, settings, language);
  let { frontMatter } = splitLessonText(lesson['lesson.md']!);
  if (settings.goal.defeat)
    frontMatter = frontMatter.replaceAll(settings.goal.defeat, fileOffering(language, settings));
  for (const key of ['title', 'summary'] as const) {
    const own = textIn(settings[key], reading);
    if (own !== settings[key]) frontMatter = withSetting(frontMatter, key, own);
  }
  const own = { frontMatter, text: textIn(text, reading), hints: hintsIn(hints, reading) };
  return { ...Object.fromEntries(kept), 'lesson.md': joinLessonText(own) };
}
