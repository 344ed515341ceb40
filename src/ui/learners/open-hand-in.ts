import { allLearners, currentLearner, saveLearner, type LocalLearner } from '../../browser/learner';
import type { OpenedWork } from '../../course/work-archive';
import type { Learner } from '../../course/work-history';
import { InputError } from '../../maze/input-error';
import { describeBroughtIn, prepareWork, type BroughtIn } from '../sharing/carry-work';
import { siteCourse } from '../site-course';
import AskWhose from './AskWhose.svelte';
import { isBlank } from './belongings';
import { ask } from './dialogs';
import { followLanguage } from './follow-language';
import { addLearner, changeMe, isSameName, learnerCalled, switchTo } from './learners';
import { presence } from './presence.svelte';

/** Their hand-ins have the file's id from now on, so that a teacher sees one person. */
function idsWith({ handInIds }: LocalLearner, id: string): LocalLearner['handInIds'] {
  return [id, ...handInIds.filter((other) => other !== id)];
}

/** The learner here whom a hand-in is from, as far as its id or its name tells. */
function learnerOf({ id, name }: Learner): LocalLearner | undefined {
  if (presence.isInLms) return undefined;
  const all = [currentLearner(), ...allLearners()];
  const fits = (each: LocalLearner): boolean => !each.name || isSameName(each.name, name);
  return all.find((each) => each.handInIds.includes(id) && fits(each)) ?? learnerCalled(name);
}

/**
 * Merges a hand-in into the work of the learner whose it is, and says what happened. Gives nothing
 * if that was cancelled, or the page is changing to another learner. Throws InputError.
 */
export async function openHandIn(work: OpenedWork): Promise<string | undefined> {
  const merge = await prepareWork(work);
  const me = currentLearner();
  async function bringIn(learner = me.id): Promise<BroughtIn> {
    const result = await merge(learner);
    await followLanguage(await siteCourse, learner);
    return result;
  }
  const { learner: signed } = work;
  if (!signed) return describeBroughtIn(await bringIn());

  const known = learnerOf(signed);
  const isOther = known !== undefined && known.id !== me.id;
  const fitsMe = !isOther && (!me.name || isSameName(me.name, signed.name));
  const isRestored = !isOther && (await isBlank());
  const isCertain = isRestored || (fitsMe && me.handInIds.includes(signed.id));
  // Without a name there is nobody to ask about, and merging takes nothing away.
  const whose =
    isCertain || !signed.name
      ? 'mine'
      : await ask<'mine' | 'theirs', { name: string; canSwitch: boolean }>(AskWhose, {
          name: signed.name,
          canSwitch: !presence.isInLms && (isOther || !known),
        });
  if (!whose) return undefined;

  if (whose === 'mine') {
    if (isRestored || (fitsMe && signed.name))
      changeMe({ name: me.name || signed.name, handInIds: idsWith(me, signed.id) });
    return describeBroughtIn(await bringIn());
  }
  const other = known ?? addLearner(signed.name, signed.id);
  saveLearner({ ...other, name: other.name || signed.name, handInIds: idsWith(other, signed.id) });
  const result = await bringIn(other.id);
  if (!result.isSaved)
    throw new InputError("This browser's storage is full or blocked, so keep the zip.");
  switchTo(other.id, describeBroughtIn(result));
  return undefined;
}
