import { ANSWERS, languagesOf, lessonIn, type Lesson } from '../../course/lesson';
import type { Wanted } from './file-names';

export function wantedFor(lesson: Lesson, courseId: string): Wanted {
  const starters = languagesOf(lesson).map((id) => [id, lessonIn(lesson, id).starter] as const);
  return {
    answer: ANSWERS[lesson.task.kind].what,
    ...(lesson.task.kind === 'predict' && { question: lesson.task.question }),
    lessonId: lesson.id,
    title: lesson.title,
    courseId,
    starters: new Map(starters),
  };
}
