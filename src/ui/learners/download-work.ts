import { download } from '../../browser/download';
import { currentLearner } from '../../browser/learner';
import { workFileName, zipWork } from '../../course/work-archive';
import { gatherWork } from '../sharing/carry-work';
import AskName from './AskName.svelte';
import { ask } from './dialogs';
import { presence } from './presence.svelte';
import { reminder } from './reminder.svelte';

/** Returns false if the learner has changed their mind. */
export async function downloadWork(): Promise<boolean> {
  if (!currentLearner().name && !presence.isInLms && !(await ask(AskName, {}))) return false;
  const work = await gatherWork();
  download(workFileName(work.learner.name), zipWork(work));
  await reminder.onCopied(work.savedAt);
  return true;
}
