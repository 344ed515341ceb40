<script lang="ts">
  import { watchCompilerDownload, whenCompilerIsLoaded } from '../../browser/compiler';
  import type { Place, Problem } from '../../program/problem';
  import { scrollable } from '../scrollable';
  import type { OpenCourse } from '../open-course.svelte';
  import ProblemList from './ProblemList.svelte';
  import { unsaid } from './problem-words';
  import { statusOf, type Summarise } from './run-status';
  import type { Session } from './session.svelte';

  interface Props {
    session: Session;
    course?: OpenCourse;
    problems: Problem[];
    ongoto: (place: Place) => void;
  }
  const { session, course, problems, ongoto }: Props = $props();

  const { result, workspace } = $derived(session);
  const fault = $derived.by(() => {
    const mistake = result?.kind === 'verdict' && !session.hasChanges && result.opened?.mistake;
    return mistake && 'problem' in mistake ? mistake.problem : null;
  });
  let summarise = $state<Summarise>();
  const news = $derived(statusOf(session, summarise));

  // Run and Check need the compiler, so the words for what came of them can wait for that too.
  const report = whenCompilerIsLoaded.then(() => import('./VerdictReport.svelte'));
  whenCompilerIsLoaded
    .then(() => import('./run-summary'))
    .then(({ summaryOf }) => (summarise = summaryOf))
    .catch(() => {});

  let downloaded = $state(100);
  $effect(() => watchCompilerDownload(workspace.activity.language, (now) => (downloaded = now)));

  let box: HTMLElement;
  // Where the panes are stacked, this can lie below the edge of the screen.
  $effect(() => {
    if (result && result.kind !== 'ran') box.scrollIntoView({ block: 'nearest' });
  });
</script>

{#if downloaded < 100}
  <label class="lined-up fine-print">
    Downloading the compiler, only this once <progress value={downloaded} max="100"></progress>
  </label>
{/if}
<div role="status" bind:this={box} {@attach result && scrollable}>
  {#await report then { default: VerdictReport }}
    {#if result?.kind === 'verdict'}
      <VerdictReport
        {session}
        {course}
        {ongoto}
        {fault}
        verdict={result.verdict}
        opened={result.opened}
      />
    {/if}
  {:catch}
    {#if result?.kind === 'verdict'}
      <p class="on-bad">The verdict could not be shown. Check your connection, and reload.</p>
    {/if}
  {/await}
  {#if result?.kind === 'too-slow'}
    <p class="on-warn">
      {result.message}
      {#if session.isOutdated}<em>You have made changes since.</em>
      {:else}<button class="button small" onclick={() => ongoto(result.place)}>
          Show the line
        </button>{/if}
      <button class="button small" onclick={result.retry}>Try again</button>
    </p>
  {:else if result?.kind === 'broken'}
    <p class="on-bad">
      {result.message} Your code did not cause this, and it is safe.
      <button class="button small" onclick={result.retry}>Try again</button>
    </p>
  {:else if news && result?.kind !== 'verdict'}
    <p class="news muted not-projected">{news}</p>
  {/if}
  <ProblemList problems={unsaid(problems, fault)} {workspace} {ongoto} />
</div>

<style>
  div {
    flex: none;
    max-height: 30%;
    overflow: auto;
    font-size: 14px;
  }
  p {
    padding: 7px 12px;
    border-top: 1px solid var(--border);
  }
  .news {
    background: var(--sunken);
  }
  label {
    gap: 10px;
    padding: 2px 10px;
  }
  progress {
    flex: 1;
  }
</style>
