import type { CourseSource } from '../course/course-source';
import {
  ANSWERS,
  exerciseOf,
  joinLanguages,
  languageOfLesson,
  plainLessonsOf,
  type LanguageId,
  type Lesson,
} from '../course/lesson';
import { lessonIdOf } from '../course/lesson-source';
import type { Tools } from '../course/verdict';
import { languageOf } from '../languages';
import type { Wanted } from './download/file-names';
import { givenCode } from './similarity/given-code';

/** What is known of a lesson without running its solution, and the way to the rest. */
export interface LessonToGrade {
  id: string;
  title: string;
  teaches: string[];
  wanted: Wanted;
  /** Right answers to any other task than writing a program are alike by nature. */
  isCompared: boolean;
  /** What any student may take, in the language of this file. */
  givenCode(entry: string): string[];
  /** With the languages that it takes to judge this file, or else its first. Each is compiled once. */
  compile(tools: Tools, entry?: string): Promise<Lesson>;
}

function read(course: CourseSource, id: string): LessonToGrade {
  const included = course.included(id);
  const sources = included ? [] : course.languagesOf(id).map((each) => course.lesson(id, each));
  const plain = new Map<LanguageId, Pick<Lesson, 'starter' | 'text' | 'hints'>>(
    included
      ? plainLessonsOf(included).map((lesson) => [languageOfLesson(lesson), lesson])
      : sources.map((source) => [source.language.id, source]),
  );
  const { task } = included ?? sources[0]!;
  const offered = [...plain.keys()];
  const languageFor = (entry = ''): LanguageId =>
    offered.find((each) => each === languageOf(entry).id) ?? offered[0]!;
  const { title, teaches = [] } = included ?? sources[0]!.settings;
  const compiled = new Map<string, Lesson>();
  return {
    id,
    title,
    teaches,
    wanted: {
      answer: ANSWERS[task.kind].what,
      ...(task.kind === 'predict' && { question: task.question }),
      ...{ lessonId: id, courseId: course.id, title },
      starters: new Map([...plain].map(([language, { starter }]) => [language, starter])),
    },
    isCompared:
      task.kind === 'program' &&
      (included ? exerciseOf(included) : sources[0]!.settings.kind) === 'write',
    givenCode: (entry) => givenCode(plain.get(languageFor(entry))!),
    async compile(tools, entry) {
      // A prediction passes if it is right for the program in any language.
      const languages = task.kind === 'predict' ? offered : [languageFor(entry)];
      const key = languages.join();
      if (included) return included;
      if (!compiled.has(key)) {
        const lessons = [];
        for (const each of languages)
          lessons.push(await course.compile(id, tools, 'grading', each));
        compiled.set(key, joinLanguages(lessons));
      }
      return compiled.get(key)!;
    },
  };
}

const kept = new WeakMap<CourseSource, Map<string, LessonToGrade>>();

/** The same object for as long as the course is. Throws InputError. */
export function lessonToGrade(course: CourseSource, name: string): LessonToGrade {
  const id = lessonIdOf(course.folderOf(name));
  const lessons = kept.get(course) ?? new Map<string, LessonToGrade>();
  kept.set(course, lessons.set(id, lessons.get(id) ?? read(course, id)));
  return lessons.get(id)!;
}
