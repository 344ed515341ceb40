import { allReceived, keep, keepFor } from '../../browser/inbox';
import { currentLearnerId } from '../../browser/learner';
import type { PublishedCourse } from '../../course/lesson';
import { unpackParcel, type Parcel } from '../../course/parcel';
import { InputError } from '../../maze/input-error';
import { tryReading } from '../../maze/try-reading';

/** One lesson opens at once, and more than one open at their map. */
export function firstPathOf(parcel: Parcel): string {
  const [only, ...others] = parcel.kind === 'course' ? parcel.course.lessons : [];
  return only && others.length === 0 ? `/lesson/${encodeURIComponent(only.id)}` : '';
}

function titleOf(parcel: Parcel): string {
  if (parcel.kind === 'maze') return parcel.maze.name;
  if (parcel.kind === 'work') return `Shared code: ${parcel.work.title}`;
  const { lessons, title } = parcel.course;
  return lessons.length === 1 ? lessons[0]!.title : title;
}

/** Puts a link or a .dory file on the course page's list, and gives the address at which it opens. */
export async function receive(packed: string, parcel = unpackParcel(packed)): Promise<string> {
  const path = firstPathOf(parcel);
  return `#/received/${await keep(packed, titleOf(parcel), path)}${path}`;
}

/** Adds a link to any learner's list. One that the current learner has keeps its place. */
export async function receiveFor(learner: string, packed: string): Promise<void> {
  const parcel = unpackParcel(packed);
  if (learner !== currentLearnerId())
    await keepFor(learner, packed, titleOf(parcel), firstPathOf(parcel));
  else if (!(await allReceived()).some((each) => each.packed === packed))
    await receive(packed, parcel);
}

/** The courses on that list, newest first. */
export async function receivedCourses(): Promise<{ packed: string; course: PublishedCourse }[]> {
  return (await allReceived()).flatMap(({ packed }) => {
    const parcel = tryReading(() => unpackParcel(packed));
    // Sites on one host share the list, and another may run a newer version of the app.
    if (parcel instanceof InputError) return [];
    return parcel.kind === 'course' ? { packed, course: parcel.course } : [];
  });
}
