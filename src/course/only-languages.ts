import { parseDocument, visit } from 'yaml';
import { isCodeFile, languageOf } from '../languages';
import { languageWithId, type LanguageId } from './lesson';
import { fileOffering, languagesIn, readingOf, readLessonFile, type Files } from './lesson-source';
import { joinLessonText, splitLessonText } from './lesson-text';
import { hintsIn, textIn, type Reading } from './one-text';
import { TEACHER_ROLES, teacherFile } from './teacher-code';

function yamlIn(yaml: string, reading: Reading): string {
  const document = parseDocument(yaml, { merge: true });
  visit(document, {
    Scalar(_, node) {
      if (typeof node.value === 'string') node.value = textIn(node.value, reading);
    },
  });
  return document.toString({ lineWidth: 100, flowCollectionPadding: false });
}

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
  let frontMatter = yamlIn(splitLessonText(lesson['lesson.md']!).frontMatter, reading);
  if (settings.goal.defeat)
    frontMatter = frontMatter.replaceAll(settings.goal.defeat, fileOffering(language, settings));
  const own = { frontMatter, text: textIn(text, reading), hints: hintsIn(hints, reading) };
  return { ...Object.fromEntries(kept), 'lesson.md': joinLessonText(own) };
}
