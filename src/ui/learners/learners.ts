// Naming learners, and changing from one to another.
import {
  allLearners,
  currentLearner,
  currentLearnerId,
  giveTabTo,
  newLearner,
  saveLearner,
  sittings,
  thisTab,
  type LocalLearner,
} from '../../browser/learner';
import { tidyName } from '../../course/work-archive';
import { InputError } from '../../maze/input-error';
import { NOBODY, presence } from './presence.svelte';

export const CANNOT_STORE = "This browser's storage is full or blocked, so nothing was changed.";

export function isSameName(a: string, b: string): boolean {
  return a.localeCompare(b, undefined, { sensitivity: 'accent' }) === 0;
}

export function learnerCalled(name: string): LocalLearner | undefined {
  return name ? allLearners().find((each) => isSameName(each.name, name)) : undefined;
}

/** Two people with one name could not tell which button is theirs. Throws InputError. */
function refuseIfTaken(name: string, ownId?: string): void {
  const other = learnerCalled(name);
  if (other && other.id !== ownId)
    throw new InputError(
      `There is already a ${other.name} on this computer. If that is you, pick that name. If not, add something to yours, such as a middle name.`,
    );
}

export function changeMe(change: Partial<LocalLearner>): void {
  saveLearner({ ...currentLearner(), ...change });
  presence.look();
}

/** Throws InputError. */
export function rename(typed: string): void {
  const name = tidyName(typed);
  refuseIfTaken(name, currentLearnerId());
  changeMe({ name });
}

/** Throws InputError. */
export function addLearner(typed: string, handInId?: string): LocalLearner {
  const learner = newLearner(tidyName(typed));
  if (handInId) learner.handInIds = [handInId];
  refuseIfTaken(learner.name);
  if (!saveLearner(learner)) throw new InputError(CANNOT_STORE);
  return learner;
}

function reloadWith(news: string): void {
  thisTab.set('news', news);
  // Such an address opens only for the learner who has its file.
  if (location.hash.startsWith('#/received/')) history.replaceState(null, '', '#/');
  location.reload();
}

/** The reload leaves nothing of one learner in the page of the next. */
export function switchTo(id: string, news = ''): void {
  if (id === currentLearnerId()) return presence.confirm();
  giveTabTo(id);
  thisTab.set('confirmed', id);
  sittings.set('sitting', { learner: id, since: Date.now(), activeAt: Date.now() });
  reloadWith(news);
}

/** Every tab then asks who is working. */
export function leave(): void {
  thisTab.set('confirmed', NOBODY);
  sittings.delete('sitting');
  reloadWith('');
}

/** After a removal, nothing is left of the learner in this tab, not even the address. */
export function startAgain(news: string): void {
  giveTabTo(NOBODY);
  history.replaceState(null, '', '#/');
  reloadWith(news);
}
