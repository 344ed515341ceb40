import { hold, packedOf } from '../../browser/inbox';
import { describeMissing, siteHas } from '../../browser/site-languages';
import { NO_STORE } from '../../browser/work-store';
import { withWholeLesson } from '../../course/help-link';
import { indexOfCourse, languageWithId, lessonIn } from '../../course/lesson';
import type { LanguageId, Lesson, PublishedCourse } from '../../course/lesson';
import { unpackParcel, type SharedWork } from '../../course/parcel';
import { LANGUAGES } from '../../languages';
import type { Language } from '../../languages/language';
import { InputError } from '../../maze/input-error';
import { OpenCourse } from '../open-course.svelte';
import { coursePage, type Page } from '../pages';
import { fromFile, lessonActivity, type Activity } from '../workbench/activity';
import { benchPage } from '../workbench/bench-page';
import { playgroundActivity } from '../workbench/playground';
import Workbench from '../workbench/Workbench.svelte';
import { Workspace } from '../workbench/workspace.svelte';
import { receive, receivedCourses } from './received';
import { activityOfWork } from './shared-work';

const opened = new Map<string, OpenCourse>();

function refuseIfMissing({ index }: OpenCourse, language: LanguageId): void {
  if (!siteHas(index, language)) throw new InputError(describeMissing(language));
}

function openShared(site: OpenCourse, course: PublishedCourse, base: string): OpenCourse {
  const lessonOf: OpenCourse['loadLesson'] = async (id, language) => {
    refuseIfMissing(site, language);
    return lessonIn(
      course.lessons.find((lesson) => lesson.id === id)!,
      language,
    );
  };
  const index = indexOfCourse(course);
  const runnable = index.languages.filter((language) => siteHas(site.index, language));
  if (runnable.length > 0) index.languages = runnable;
  // In a course of one language, the learner has picked nothing.
  const picked = site.languages.length > 1 ? site.pickedLanguage : undefined;
  if (!opened.has(base)) opened.set(base, new OpenCourse(index, base, lessonOf, picked));
  return opened.get(base)!;
}

function languageOfWork({ copy, files }: SharedWork): Language {
  if (copy) return languageWithId(copy.lesson.language);
  return LANGUAGES.find(({ mainFile }) => mainFile in files)!;
}

/** The site's lesson with this work's id, title and language, if there is one. */
async function sameLessonAt(site: OpenCourse, work: SharedWork): Promise<Lesson[]> {
  const language = languageOfWork(work);
  const known = site
    .lessonsIn(language)
    .find(({ id, title }) => id === work.lesson && title === work.title);
  const isOffered = known && site.languagesOf(known).includes(language.id);
  return isOffered ? [await site.loadLesson(known.id, language.id)] : [];
}

/** Looks for the rest of a lesson that was cut to fit in a link. */
async function completed(site: OpenCourse, work: SharedWork): Promise<SharedWork> {
  if (!work.copy?.cutFrom) return work;
  const linked = (await receivedCourses()).flatMap(({ course }) =>
    course.lessons.filter(({ id }) => id === work.lesson),
  );
  return withWholeLesson(work, [...(await sameLessonAt(site, work)), ...linked]);
}

/** Someone else's code gets a workspace of its own, and its verdicts are nobody's progress. */
async function workActivity(site: OpenCourse, work: SharedWork, key: string): Promise<Activity> {
  const sent = await completed(site, work);
  const language = languageOfWork(sent);
  refuseIfMissing(site, language.id);
  // A link in format 1 only names its lesson.
  const lesson =
    sent.copy?.lesson ??
    (await sameLessonAt(site, sent)).find(({ task }) => task.kind === 'program');
  const activity = lesson ? lessonActivity(lesson) : playgroundActivity(site.index, language);
  return { ...activityOfWork(activity, sent), key: `shared-code/${key}` };
}

/** A teacher's look at a lesson always starts from its starter, and keeps nothing. */
function previewPage(site: OpenCourse, whole: Lesson): Page {
  const lesson = lessonIn(whole, site.language.id);
  const text = `*A preview. It ignores dates and hidden pages.* [Back to the studio](#/studio)\n\n${lesson.text}`;
  const activity = { ...lessonActivity(lesson), key: 'preview', text, isShared: true };
  return {
    course: site,
    kind: 'bench',
    Workbench,
    workspace: new Workspace(NO_STORE, activity),
    ownMazes: null,
  };
}

/** `how` is "open" where the address holds the parcel. Otherwise it holds the parcel's key. */
export async function receivedPage(
  site: OpenCourse,
  how: string,
  what: string,
  path: string,
): Promise<Page> {
  const base = `#/${how}/${what}`;
  const seen = opened.get(base);
  if (seen) return coursePage(seen, path);
  const packed = how === 'open' ? what : await packedOf(what);
  if (packed === undefined) {
    if (how === 'preview')
      throw new InputError('A preview does not outlast a reload. Start it again from the studio.');
    throw new InputError(
      'This address works only in the browser that opened its file. Open the .dory file from the course page.',
    );
  }
  const parcel = unpackParcel(packed);
  switch (parcel.kind) {
    case 'course':
      if (how === 'preview') return previewPage(site, parcel.course.lessons[0]!);
      if (how === 'open') await receive(packed, parcel);
      return coursePage(openShared(site, parcel.course, base), path);
    case 'work':
      return benchPage(site, await workActivity(site, parcel.work, hold(packed)));
    case 'maze': {
      const activity = playgroundActivity(site.index, site.language);
      const others = activity.mazes.filter(({ name }) => name !== parcel.maze.name);
      return benchPage(site, { ...activity, mazes: [fromFile(parcel.maze), ...others] });
    }
  }
}
