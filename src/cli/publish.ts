import { compileLesson } from '../course/compile-lesson';
import { COURSE_FORMAT, type CourseIndex } from '../course/lesson';
import type { CourseFolder } from './course-folder';
import { withTools } from './tools';

/** The JSON files that the site loads for a course, by their path in the site. */
export function publishCourse(course: CourseFolder): Promise<Map<string, string>> {
  return withTools(async (tools) => {
    const files = new Map<string, string>();
    const index: CourseIndex = {
      format: COURSE_FORMAT,
      id: course.id,
      lessons: [],
      mazes: course.mazes(),
    };
    for (const folder of course.lessonFolders) {
      const lesson = await compileLesson(course.lesson(folder), tools);
      const { id, title, summary } = lesson;
      index.lessons.push({ id, title, summary });
      files.set(`course/lessons/${id}.json`, JSON.stringify(lesson));
    }
    return files.set('course/index.json', JSON.stringify(index));
  });
}
