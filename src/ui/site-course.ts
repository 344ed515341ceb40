import { loadCourse, loadLesson } from '../browser/course';
import { OpenCourse } from './open-course.svelte';

/** The course that this site was built for. Every page waits for it. */
export const siteCourse: Promise<OpenCourse> = loadCourse().then(
  (index) => new OpenCourse(index, '#', loadLesson),
);
