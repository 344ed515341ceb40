<script lang="ts">
  import Bug from '@lucide/svelte/icons/bug';
  import { historyOf, type Cell, type Student } from '../../grading/table';
  import { attemptsAt } from '../../grading/table/cell';
  import HistoryTimeline from '../saving/HistoryTimeline.svelte';
  import { scrollable } from '../scrollable';
  import AnswerFiles from './AnswerFiles.svelte';
  import Attempts from './Attempts.svelte';
  import Notes from './Notes.svelte';
  import type { OpenClass } from './open-class.svelte';
  import Replay from './Replay.svelte';

  const {
    open,
    student,
    lesson,
    cell,
  }: { open: OpenClass; student: Student; lesson: string; cell: Cell } = $props();

  let tab = $state('Answer');
  let isReplaying = $state(false);

  const { attempt } = $derived(cell);
  const attempts = $derived(attemptsAt(student, lesson));
  const judgement = $derived(attempt?.judged?.judgement);
  const source = $derived(
    attempt?.judged?.source ?? (attempt && 'files' in attempt.work ? attempt.work : null),
  );
  const canReplay = $derived(
    attempt?.judged?.source && open.lessons.some(({ id }) => id === lesson),
  );
</script>

<div class="tabs">
  {#each ['Answer', 'Attempts', 'History'] as name (name)}
    <button class="tab" aria-pressed={tab === name} onclick={() => (tab = name)}>
      {name}{name === 'Attempts' ? ` (${attempts.length})` : ''}
    </button>
  {/each}
  <span class="spacer"></span>
  {#if canReplay}
    <button class="button small" onclick={() => (isReplaying = true)}>
      <Bug />Open in the debugger
    </button>
  {/if}
</div>
{#key `${student.key}/${lesson}`}
  <section class="stack" aria-label={tab} {@attach scrollable}>
    {#if tab === 'Attempts'}
      <Attempts table={open.table} {attempts} counting={attempt} />
    {:else if tab === 'History'}
      {const history = $derived(historyOf(student, lesson))}
      {#if history}<p class="note">This is what the student's file says. It changes no score.</p>
        <HistoryTimeline {history} />
      {:else}<p class="muted">
          There is no history. Only a file from "Download my work" has one.
        </p>{/if}
    {:else}
      {#if cell.note}<p class="said on-warn">{cell.note}</p>{/if}
      {#if judgement?.failure}<p class="said on-bad">{judgement.failure.message}</p>{/if}
      {#if judgement?.warning}<p class="note">{judgement.warning}</p>{/if}
      <Notes notes={attempt?.notes ?? []} />
      {#if source}<AnswerFiles {source} />
      {:else if !attempt}<p class="muted">This student has not begun this lesson.</p>{/if}
    {/if}
  </section>
{/key}

{#if isReplaying && source}
  <Replay
    course={open.course!}
    {lesson}
    {source}
    line={judgement?.failureLine ?? undefined}
    onclose={() => (isReplaying = false)}
  />
{/if}

<style>
  section {
    flex: 1;
    padding: 0 2px;
    overflow: auto;
  }
  .said {
    padding: 6px 10px;
    border-radius: 7px;
    font-size: 14px;
    overflow-wrap: anywhere;
  }
</style>
