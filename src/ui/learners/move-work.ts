import { linkOf, setLink } from '../../browser/file-link';
import { currentLearner, randomId, saveLearner } from '../../browser/learner';
import { storeOf, type Version, type WorkStore } from '../../browser/work-store';
import { bestOfEach, type Progress } from '../../course/progress';
import type { LoggedEvent } from '../../course/work-history';
import { lessonOfWorkspace, replayChecks, withoutChecks } from '../../course/work-move';
import { InputError } from '../../maze/input-error';
import { OWN_MAZES } from '../pages';
import { addMazes, isOwnWork, linkedCourses } from '../sharing/carry-work';
import { receiveFor } from '../sharing/received';
import { siteCourse } from '../site-course';
import { withFile } from './auto-save.svelte';
import { followLanguage } from './follow-language';
import { CANNOT_STORE } from './learners';
import { presence } from './presence.svelte';
import { workspaceTitle } from './workspace-title';

interface Place {
  store: WorkStore;
  parcels: string[];
}

/** A version or an event of the current learner's. */
export interface Done {
  at: number;
  title: string;
  place: Place;
  version?: Version;
  event?: LoggedEvent;
}

export async function allDone(): Promise<Done[]> {
  const site = await siteCourse;
  const all: Done[] = [];
  for (const place of [
    { store: site.store, parcels: [], course: undefined },
    ...(await linkedCourses()),
  ]) {
    const about = (workspace: string, at: number): Done => ({
      at,
      place,
      title: workspaceTitle(workspace, site, place.course),
    });
    for (const workspace of (await place.store.workspaces()).filter(isOwnWork))
      for (const version of await place.store.versions(workspace))
        all.push({ ...about(workspace, version.savedAt), version });
    for (const event of await place.store.events.all())
      if (isOwnWork(event.workspace)) all.push({ ...about(event.workspace, event.at), event });
  }
  return all;
}

const isIn =
  (lesson: string) =>
  (each: { workspace: string }): boolean =>
    lessonOfWorkspace(each.workspace) === lesson;
const checksOf = (events: LoggedEvent[], lesson: string): (LoggedEvent & { kind: 'check' })[] =>
  events.filter((event) => event.kind === 'check').filter(isIn(lesson));

/** A version holds all the drawn mazes, so only those that the moved ones brought are handed over. */
async function copyMazes(from: WorkStore, to: WorkStore, moved: Version[]): Promise<void> {
  const all = await from.versions(OWN_MAZES);
  const isMoved = ({ id }: Version): boolean => moved.some((each) => each.id === id);
  const staying = all.filter((each) => !isMoved(each)).flatMap(({ files }) => Object.values(files));
  const drawn = Object.entries(all.find(isMoved)?.files ?? {});
  await addMazes(to, Object.fromEntries(drawn.filter(([, text]) => !staying.includes(text))));
}

/** Gives the other learner a copy. The function that it returns then takes the work from this one. */
async function copy(place: Place, chosen: Done[], learner: string): Promise<() => Promise<void>> {
  const [from, to] = [place.store, storeOf(place.store.owner, learner)];
  const versions = chosen.flatMap(({ version }) => version ?? []);
  const ids = new Set(chosen.map(({ version, event }) => (version ?? event)!.id));
  const allEvents = await from.events.all();
  const events = allEvents.filter(({ id }) => ids.has(id));
  const staying: { workspace: string }[] = allEvents.filter(({ id }) => !ids.has(id));
  for (const workspace of await from.workspaces())
    staying.push(...(await from.versions(workspace)).filter(({ id }) => !ids.has(id)));

  const [had, has] = [await from.progress(), await to.progress()];
  const given: Progress[] = [];
  const left = new Map<string, Progress | undefined>();
  const [theirChecks, ownChecks]: [LoggedEvent[], LoggedEvent[]] = [[], []];
  for (const now of had) {
    const { lesson } = now;
    if (![...versions, ...events].some(isIn(lesson))) continue;
    const moved = checksOf(events, lesson);
    if (moved.length > 0) {
      const theirs = replayChecks(
        lesson,
        has.find((each) => each.lesson === lesson),
        moved,
      );
      const own = withoutChecks(now, checksOf(allEvents, lesson), moved);
      given.push(theirs.result!);
      left.set(lesson, own.result);
      theirChecks.push(...theirs.checks);
      ownChecks.push(...own.checks);
    } else if (now.passed && versions.some(isIn(lesson)) && !staying.some(isIn(lesson))) {
      // A pass with no Check in the log goes with its code.
      given.push(now);
      left.set(lesson, undefined);
    }
  }

  await to.add(versions.filter(({ workspace }) => workspace !== OWN_MAZES));
  await copyMazes(from, to, versions);
  await to.events.write([...events, ...theirChecks]);
  await to.record(bestOfEach(given));
  for (const packed of place.parcels) await receiveFor(learner, packed);
  return async () => {
    await from.takeAway(versions, left);
    await from.events.write(ownChecks, events);
  };
}

/**
 * Nothing is taken from the current learner until the other one has it all. The page is outdated
 * afterwards, and must be reloaded. Throws InputError.
 */
export async function moveWork(chosen: Done[], learner: string): Promise<void> {
  const site = await siteCourse;
  const { owner } = site;
  await withFile(async () => {
    const removals: (() => Promise<void>)[] = [];
    try {
      for (const place of new Set(chosen.map((done) => done.place)))
        removals.push(
          await copy(
            place,
            chosen.filter((done) => done.place === place),
            learner,
          ),
        );
    } catch {
      throw new InputError(CANNOT_STORE);
    }
    for (const remove of removals) await remove();
    await followLanguage(site, learner);
    // Their file may hold the moved work, which its next save must not take for lost and bring back.
    const link = currentLearner().hasFile ? await linkOf(owner) : undefined;
    if (link?.written)
      await setLink(owner, { ...link, written: { ...link.written, workspaces: [] } });
    presence.isLeaving = true;
    saveLearner({ ...currentLearner(), revision: randomId() });
  });
}
