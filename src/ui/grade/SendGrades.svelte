<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { onDestroy } from 'svelte';
  import { download } from '../../browser/download';
  import { feedbackFormOf, feedbackZip, fillFromTable, tableCsv } from '../../grading/returns';
  import type { FeedbackForm, TableChoices } from '../../grading/returns';
  import { tryReading } from '../../maze/try-reading';
  import { plural } from '../../program/problem';
  import FileButton from '../FileButton.svelte';
  import Notice from '../Notice.svelte';
  import ClassDialog from './ClassDialog.svelte';
  import GivenFile from './GivenFile.svelte';
  import type { GradingDesk } from './grading-desk.svelte';
  import { jobFor } from './grader.svelte';
  import { classReport } from './reports';
  import Notes from './Notes.svelte';
  import type { OpenClass } from './open-class.svelte';
  import Placements from './Placements.svelte';
  import { toDoOf } from './to-do';

  const { desk, open }: { desk: GradingDesk; open: OpenClass } = $props();

  const FORMS: Record<FeedbackForm, string> = {
    canvas: 'For Canvas',
    moodle: 'For Moodle',
    brightspace: 'For Brightspace',
    plain: 'A text file for each student',
  };

  const { table } = $derived(open);
  const { gradebook } = $derived(desk);
  /** What was chosen for one sheet says nothing about the next. */
  let choices: TableChoices = $derived(gradebook ? { places: {} } : {});
  const choose = (more: TableChoices): void => void (choices = { ...choices, ...more });
  const result = $derived(
    gradebook && tryReading(() => fillFromTable(table, gradebook.sheet, choices)),
  );
  const filled = $derived(result instanceof Error ? null : result);
  /** Moodle's worksheet may add who is late, and all that goes out must agree with it. */
  const sent = $derived(filled?.table ?? table);

  let pickedForm = $state<FeedbackForm>();
  const form = $derived(pickedForm ?? feedbackFormOf(table));
  const feedback = $derived(feedbackZip(sent, form));
  const toDo = $derived(toDoOf(table).count);

  let isComparing = $state(false);
  const comparing = new AbortController();
  onDestroy(() => comparing.abort());

  async function saveReport(): Promise<void> {
    isComparing = true;
    try {
      download(
        'report.html',
        await classReport(sent, jobFor(await open.source(), comparing.signal)),
      );
    } catch (error) {
      if (!comparing.signal.aborted) open.fault = (error as Error).message;
    }
    isComparing = false;
  }

  /** A lesson's id cannot have brackets. */
  const fillKey = (fill: NonNullable<TableChoices['fill']>): string =>
    typeof fill === 'string' ? `(${fill})` : fill.lesson;
  const fills = $derived(
    new Map<NonNullable<TableChoices['fill']>, string>([
      ...(filled?.offers.canAdd ? [['lessons', 'A column for each lesson'] as const] : []),
      ['total', 'One column, with the total'],
      ...table.columns.map(({ lesson, title }) => [{ lesson }, `Only "${title}"`] as const),
    ]),
  );
</script>

<ClassDialog {open} title="Send grades" size="large">
  {#if toDo > 0 || open.offered}
    <p class="card on-warn warning">
      {#if toDo > 0}The To do list still has {plural(toDo, 'item')}. A cell without a score is left
        as it is in your gradebook.{/if}
      {#if open.offered}The class is not regraded with the edited course.{/if}
    </p>
  {/if}
  <div class="halves">
    <section class="stack" aria-label="Gradebook">
      <h3>1. Fill your gradebook</h3>
      {#if gradebook}
        <GivenFile
          what="Gradebook"
          name={gradebook.name}
          onremove={() => (desk.gradebook = null)}
        />
      {:else}
        <p>Export it, and drop it here. You get the same file back, with the grades in it.</p>
        <dl class="note">
          <dt>Canvas</dt>
          <dd>Grades, then Export.</dd>
          <dt>Moodle</dt>
          <dd>
            The assignment's grading worksheet. To get it, tick Offline grading worksheet under
            Feedback types. The gradebook's export also works.
          </dd>
          <dt>Blackboard</dt>
          <dd>The Grade Center's download.</dd>
          <dt>Brightspace</dt>
          <dd>Grades, then Export to CSV, with points and names.</dd>
          <dt>Your own sheet</dt>
          <dd>A CSV file with a column headed "Name".</dd>
        </dl>
        <div>
          <FileButton
            label="Open a gradebook"
            accept=".csv,.tsv,.txt,.xls"
            onfile={(file) => desk.takeGradebook(file)}
          />
        </div>
      {/if}
      {#if result instanceof Error}<Notice>{result.message}</Notice>{/if}
      {#if filled}
        <select
          class="field start"
          aria-label="What to fill in"
          bind:value={
            () => fillKey(filled.fill),
            (key) => choose({ fill: [...fills.keys()].find((it) => fillKey(it) === key) })
          }
        >
          {#each fills as [fill, label] (fillKey(fill))}<option value={fillKey(fill)}>
              {label}
            </option>{/each}
        </select>
        <Placements {filled} bind:places={() => choices.places!, (places) => choose({ places })} />
        {#if filled.keptHigher > 0 || choices.allowLower}
          <label class="check">
            <input
              type="checkbox"
              bind:checked={() => !!choices.allowLower, (allowLower) => choose({ allowLower })}
            />
            Replace grades that are there, even with lower ones
          </label>
        {/if}
        {#if filled.offers.hasComments}
          <label class="check">
            <input
              type="checkbox"
              bind:checked={() => choices.comments !== false, (comments) => choose({ comments })}
            />
            Write the feedback in the comment column
          </label>
        {/if}
        <div class="row">
          <button
            class="button primary"
            disabled={!filled.sheet}
            onclick={() => download('gradebook.csv', filled.sheet!)}
          >
            <Download />gradebook.csv
          </button>
          <span class="note">
            {filled.sheet
              ? 'Import it where you exported it.'
              : 'Answer the questions above first.'}
          </span>
        </div>
        <Notes notes={filled.notes} />
      {/if}
    </section>
    <section class="stack" aria-label="Feedback">
      <h3>2. Send feedback</h3>
      <p class="note">Each student gets their scores, what went wrong, and your comments.</p>
      <div class="row">
        <select
          class="field spacer"
          aria-label="Form of the feedback"
          bind:value={() => form, (it) => (pickedForm = it)}
        >
          {#each Object.entries(FORMS) as [id, label] (id)}<option value={id}>
              {label}
            </option>{/each}
        </select>
        <button class="button" onclick={() => download('feedback.zip', feedback.zip)}>
          <Download />feedback.zip
        </button>
      </div>
      <Notes notes={feedback.notes} />
      {#if form === 'plain'}<p class="note">
          Send each file by mail, or attach it in your LMS.
        </p>{/if}
      <h3>For your own records</h3>
      <div class="row">
        <button class="button" onclick={() => download('grades.csv', tableCsv(sent))}>
          <Download />grades.csv
        </button>
        <button class="button" disabled={isComparing} onclick={saveReport}>
          <Download />{isComparing ? 'Comparing…' : 'report.html'}
        </button>
      </div>
      <p class="note">
        The report also has rankings, and programs that look alike. For more on one lesson, open its
        title in the table.
      </p>
    </section>
  </div>
</ClassDialog>

<style>
  .halves {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 340px;
    gap: 24px;
    padding: 2px;
    overflow: auto;
  }
  p.card.warning {
    background: var(--warn-wash);
    font-size: 14px;
  }
  select {
    max-width: 100%;
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 4px 12px;
    margin: 0;
  }
  dt {
    font-weight: 700;
  }
  @media (max-width: 899px) {
    .halves {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
