<script lang="ts">
  import { thinHistories, type WorkHistory } from '../../course/work-history';
  import Dialog from '../Dialog.svelte';
  import HistoryTimeline from '../saving/HistoryTimeline.svelte';
  import { arrivals } from '../sharing/arrivals.svelte';
  import { gatherWork } from '../sharing/carry-work';
  import { siteCourse } from '../site-course';
  import { workspaceTitle } from './workspace-title';

  const { onanswer }: { onanswer: () => void } = $props();

  let all = $state.raw<{ title: string; workspace: string; history: WorkHistory }[]>();
  let picked = $state(0);

  const lastTime = ({ versions, events }: WorkHistory): number =>
    Math.max(versions.at(-1)?.savedAt ?? 0, events.at(-1)?.at ?? 0);

  void Promise.all([siteCourse, gatherWork()]).then(([site, work]) => {
    all = [work, ...work.received]
      .flatMap((each) =>
        Object.entries(thinHistories(each.history ?? {})).map(([workspace, history]) => {
          const title = workspaceTitle(workspace, site, each === work ? undefined : each.course);
          return { title, workspace, history };
        }),
      )
      .sort((a, b) => lastTime(b.history) - lastTime(a.history));
    picked = Math.max(
      0,
      all.findIndex(({ workspace }) => workspace === arrivals.workspace?.key),
    );
  });
</script>

<Dialog title="How my work grew" size="large" onclose={onanswer}>
  <p class="note">
    This is the history that your file holds, as your teacher sees it. It helps you to talk about
    how you worked. It does not change your score.
  </p>
  {#if all?.length}
    <label class="row">
      Lesson
      <select class="field" bind:value={picked}>
        {#each all as { title }, index (index)}<option value={index}>{title}</option>{/each}
      </select>
    </label>
    <HistoryTimeline history={all[picked]!.history} />
  {:else if all}
    <p>Nothing here yet. Your history grows as you type.</p>
  {/if}
</Dialog>
