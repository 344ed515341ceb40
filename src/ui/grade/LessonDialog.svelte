<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { onDestroy } from 'svelte';
  import { download } from '../../browser/download';
  import {
    MAX_WEIGHT,
    overviewOf,
    withSharedComment,
    withWeight,
    type Column,
  } from '../../grading/table';
  import { own } from '../../grading/table/cell';
  import Notice from '../Notice.svelte';
  import ClassDialog from './ClassDialog.svelte';
  import CommentBox from './CommentBox.svelte';
  import { jobFor } from './grader.svelte';
  import HandItems from './HandItems.svelte';
  import { reportOn, type LessonReport } from './reports';
  import type { OpenClass } from './open-class.svelte';
  import PointsField from './PointsField.svelte';

  const { open, column }: { open: OpenClass; column: Column } = $props();

  const { lesson } = $derived(column);
  const { begun, passed, mistakes } = $derived(
    overviewOf({ ...open.table, columns: [column] }).lessons[0]!,
  );
  let report = $state.raw<Promise<LessonReport> | null>(null);

  const comparing = new AbortController();
  onDestroy(() => comparing.abort());
  const makeReport = async (): Promise<LessonReport> =>
    reportOn(open.table, lesson, jobFor(await open.source(), comparing.signal));

  const weighing = (id: string) => (weight: number | null) =>
    open.edit((table) => withWeight(table, id, weight ?? NaN));
  const sharing = (id: string, mistake: string) => (text: string) =>
    open.edit((table) => withSharedComment(table, id, mistake, text));
</script>

<ClassDialog {open} title={column.title} size="large">
  <div class="tabs">
    <button class="tab" aria-pressed={!report} onclick={() => (report = null)}>
      Mistakes and marking
    </button>
    <button class="tab" aria-pressed={!!report} onclick={() => (report ??= makeReport())}>
      Report and programs that look alike
    </button>
  </div>
  {#if report}
    {#await report}
      <p class="muted">Comparing the programs…</p>
    {:then { html, ranking }}
      <iframe title="Report" sandbox="" srcdoc={html}></iframe>
      <div class="row end">
        {#if ranking}
          <button class="button" onclick={() => download('ranking.csv', ranking)}>
            <Download />ranking.csv
          </button>
        {/if}
        <button class="button" onclick={() => download('report.html', html)}>
          <Download />report.html
        </button>
      </div>
    {:catch error}
      <Notice>{error.message}</Notice>
    {/await}
  {:else}
    <div class="halves">
      <div class="stack mistakes">
        <h3>
          {passed} passed, of {begun} who have begun. {open.table.students.length - begun} have not begun.
        </h3>
        {#each mistakes as { mistake, headline, line, students } (mistake)}
          <div class="card">
            <button class="opens" onclick={() => open.openCell(lesson, students)}>
              <b>{headline}</b>{line ? `: ${line}` : ''}
            </button>
            <p translate="no">{students.map(({ name }) => name).join('; ')}</p>
            <CommentBox
              label="Comment for all who make this mistake"
              text={own(column.sharedComments, mistake) ?? ''}
              onsave={sharing(lesson, mistake)}
            />
          </div>
        {/each}
      </div>
      <div class="stack marking">
        <div class="row">
          <h3>Weight</h3>
          <PointsField
            label="Weight"
            value={column.weight}
            max={MAX_WEIGHT}
            onset={weighing(lesson)}
          />
        </div>
        <p class="note">
          A weight of 2 counts twice as much as 1. With 0, the lesson is not in the total.
        </p>
        <h3>Items to mark by hand, such as style</h3>
        <HandItems {open} {column} />
      </div>
    </div>
  {/if}
</ClassDialog>

<style>
  iframe {
    flex: 1;
    border: 0;
  }
  .halves {
    display: flex;
    flex-wrap: wrap;
    gap: 20px;
    padding: 2px;
    overflow: auto;
  }
  .mistakes {
    flex: 3 1 400px;
  }
  .marking {
    flex: 1 1 300px;
  }
  .card p {
    font-size: 13px;
  }
</style>
