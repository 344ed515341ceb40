import { loadCourse, loadLesson } from '../browser/course';
import { databaseNames } from '../browser/database';
import { learnerRecords, restoreLearners } from '../browser/learner';
import { OpenCourse } from './open-course.svelte';

async function tidyLearners(): Promise<void> {
  if (learnerRecords.keys().length === 0) restoreLearners(await databaseNames());
  // A removal ends with a reload, after which no page of that learner can store anything again.
  if (learnerRecords.values().some(({ isRemoved }) => isRemoved))
    await import('../browser/erase-learner').then(
      (it) => it.finishRemovals(),
      () => {},
    );
}

/** The course that this site was built for. Every page waits for it. */
export const siteCourse: Promise<OpenCourse> = Promise.all([loadCourse(), tidyLearners()]).then(
  ([index]) => new OpenCourse(index, '#', loadLesson),
);
