import { lessonIn, plainLessonsOf, type Lesson } from '../course/lesson';
import { givenSource } from '../course/given-source';
import { teacherFile } from '../course/teacher-code';
import { languageOf } from '../languages';

/** The entry of each program that is run to judge this answer, and so the languages that it takes. */
export function entriesRunFor(lesson: Lesson, answer: string): string[] {
  const predicted = plainLessonsOf(lesson).flatMap(({ task, language }) =>
    task.kind === 'predict' ? givenSource(task.program, language).entry : [],
  );
  if (predicted.length > 0) return predicted;
  const { task, check, language } = lessonIn(lesson, languageOf(answer).id);
  const program = task.kind === 'program' ? answer : givenSource(task.program, language).entry;
  return check ? [program, teacherFile('check', check)] : [program];
}
