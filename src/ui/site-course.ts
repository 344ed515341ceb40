import { loadCourse, loadLesson } from '../browser/course';
import { learnerRecords } from '../browser/learner';
import { OpenCourse } from './open-course.svelte';

/** A removal ends with a reload, after which no page of that learner can store anything again. */
async function finishRemovals(): Promise<void> {
  if (learnerRecords.values().some(({ isRemoved }) => isRemoved))
    await import('../browser/erase-learner').then(
      (it) => it.finishRemovals(),
      () => {},
    );
}

/** The course that this site was built for. Every page waits for it. */
export const siteCourse: Promise<OpenCourse> = Promise.all([loadCourse(), finishRemovals()]).then(
  ([index]) => new OpenCourse(index, '#', loadLesson),
);
