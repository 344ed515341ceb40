<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { erase } from '../../browser/erase-learner';
  import { currentLearner, saveLearner } from '../../browser/learner';
  import { savedTowns } from '../../browser/town-store';
  import { ownersWithWork, storeOf } from '../../browser/work-store';
  import { plural } from '../../program/problem';
  import Dialog from '../Dialog.svelte';
  import Notice from '../Notice.svelte';
  import { linkedCourses } from '../sharing/carry-work';
  import { siteCourse } from '../site-course';
  import { autoSave, withFile } from './auto-save.svelte';
  import { classTablesOf } from './belongings';
  import { downloadWork } from './download-work';
  import { startAgain } from './learners';
  import { presence } from './presence.svelte';

  const { onanswer }: { onanswer: () => void } = $props();

  const REMOVED = 'Your work was removed from this computer.';
  const DELAYED = 'Close the other tabs of this site, and reload, to finish removing your work.';

  let isDownloaded = $state(false);
  let isRemoving = $state(false);
  let fault = $state('');

  async function ownersHere(): Promise<string[]> {
    return [(await siteCourse).owner, ...(await linkedCourses()).map(({ store }) => store.owner)];
  }

  /** Those at other sites of this host, which share its storage. */
  async function otherCourses(): Promise<string[]> {
    const here = await ownersHere();
    const others: string[] = [];
    for (const owner of await ownersWithWork())
      if (!here.includes(owner) && (await storeOf(owner).workspaces()).length > 0)
        others.push(owner);
    return others;
  }

  const alsoHere = Promise.all([
    classTablesOf(currentLearner()).catch(() => []),
    savedTowns().catch(() => []),
    otherCourses(),
  ]);

  async function attempt(action: () => Promise<void>): Promise<void> {
    await action().catch((error: Error) => (fault = `That did not work. ${error.message}`));
    isRemoving = false;
  }

  async function download(): Promise<void> {
    isDownloaded = await downloadWork();
  }

  async function remove(): Promise<void> {
    isRemoving = true;
    if ((await classTablesOf(currentLearner()).catch(() => [])).length > 0)
      throw new Error(
        'You have made a class table in another tab. Remove it on the Grade page first.',
      );
    const owners = await ownersHere();
    await autoSave.save();
    await withFile(async () => {
      const { id, handInIds, lmsId } = currentLearner();
      const removed = { id, name: '', handInIds, lmsId, revision: '', isRemoved: true };
      presence.isLeaving = true;
      saveLearner(removed);
      startAgain((await erase(removed, owners)) ? REMOVED : DELAYED);
    });
  }
</script>

<Dialog title="Remove my work from this computer" onclose={onanswer}>
  <p>
    This deletes {#if presence.name}the name <b><bdi translate="no">{presence.name}</bdi></b> and{/if}
    your code, history, progress, mazes, towns, game scores and links from this browser. You cannot undo
    it. Other people's work, the studio's courses and the files that you saved stay.
  </p>
  <p><b>Download your work first,</b> so that you can go on with it later.</p>
  <div class="row">
    <button class="button primary" onclick={() => attempt(download)}>
      <Download />Download my work
    </button>
    {#if isDownloaded}<span role="status">Check that you have the file before you go on.</span>{/if}
  </div>
  {#await alsoHere then [tables, towns, courses]}
    {#if towns.length > 0}
      <Notice>
        The download does not hold your {plural(towns.length, 'town')}. To keep one, download it on
        the Chase page first.
      </Notice>
    {/if}
    {#if courses.length > 0}
      <Notice>
        Your work in other courses at this address is deleted too, and the download does not hold
        it:
        <span translate="no">{courses.join(', ')}</span>. Open each course and download it there
        first.
      </Notice>
    {/if}
    {#if tables.length > 0}
      <Notice>
        You have {plural(tables.length, 'class table')} here, which the download does not hold:
        <span translate="no">{tables.join(', ')}</span>. Go to the Grade page first. There, save
        each class to a file, and remove it.
      </Notice>
    {/if}
    <div class="row">
      <button
        class="button on-bad"
        disabled={isRemoving || tables.length > 0}
        onclick={() => attempt(remove)}
      >
        Remove my work
      </button>
      <button class="button" onclick={() => onanswer()}>Cancel</button>
    </div>
  {/await}
  {#if fault}<Notice>{fault}</Notice>{/if}
</Dialog>

<style>
  .on-bad {
    border-color: var(--bad);
    color: var(--bad);
  }
</style>
