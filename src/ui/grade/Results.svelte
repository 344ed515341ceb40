<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { strFromU8, zipSync } from 'fflate';
  import { download } from '../../browser/download';
  import type { Graded, GradedClass } from '../../grading/grade-class';
  import type { Outputs } from '../../grading/outputs';
  import Replay from './Replay.svelte';
  import { scrollable } from '../scrollable';

  const { graded, outputs }: { graded: GradedClass; outputs: Outputs } = $props();

  /** More rows than this are reached through the filter. */
  const MOST_ROWS = 500;
  let tab = $state('Students');
  let filter = $state('');
  let replayed = $state.raw<Graded | null>(null);

  const gistOf = ({ note, judgement }: Graded): string =>
    note || (judgement?.failure?.message ?? '');
  const rows = $derived(
    graded.students.filter((each) =>
      [each.student, each.id, each.status, gistOf(each)]
        .join(' ')
        .toLowerCase()
        .includes(filter.toLowerCase()),
    ),
  );
</script>

<div class="tabs">
  {#each ['Students', 'Report'] as name (name)}
    <button class="tab" aria-pressed={tab === name} onclick={() => (tab = name)}>{name}</button>
  {/each}
  <span class="spacer"></span>
  <div class="bar">
    {#each ['gradebook.csv', 'grades.csv', 'report.html'].filter( (name) => outputs.files.has(name) ) as name (name)}
      <button class="button" onclick={() => download(name, outputs.files.get(name)!)}>
        <Download />{name}
      </button>
    {/each}
    <button
      class="button"
      onclick={() =>
        download(`${graded.lesson.id}-results.zip`, zipSync(Object.fromEntries(outputs.files)))}
    >
      <Download />All, with feedback
    </button>
  </div>
</div>

{#if tab === 'Report'}
  <iframe title="Report" sandbox="" srcdoc={strFromU8(outputs.files.get('report.html')!)}></iframe>
{:else}
  <div class="list">
    {#if outputs.notes.length > 0}
      <ul aria-label="Notes" {@attach scrollable}>
        {#each outputs.notes as note, index (index)}<li>{note}</li>{/each}
      </ul>
    {/if}
    <input
      class="field"
      type="search"
      aria-label="Filter"
      placeholder="Find a name, status or message"
      bind:value={filter}
    />
    <table>
      <thead>
        <tr><th>Student</th><th>Score</th><th>Status</th><th>First failure</th><td></td></tr>
      </thead>
      <tbody>
        {#each rows.slice(0, MOST_ROWS) as row (row)}
          <tr>
            <th scope="row">{row.student}</th>
            <td>{row.score}</td>
            <td class={['status', row.status]}>{row.status}{row.late ? ', late' : ''}</td>
            <td class="note">{gistOf(row)}</td>
            <td>
              {#if row.source}<button
                  class="button small"
                  aria-label="Replay {row.student}"
                  onclick={() => (replayed = row)}
                >
                  Replay
                </button>{/if}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#if rows.length > MOST_ROWS}<p class="note">
        {rows.length - MOST_ROWS} more. Use the filter to find them.
      </p>{/if}
  </div>
{/if}

{#if replayed}<Replay
    lesson={graded.lesson}
    student={replayed}
    onclose={() => (replayed = null)}
  />{/if}

<style>
  .bar {
    flex: initial;
  }
  iframe {
    flex: 1;
    border: 0;
  }
  .list {
    padding: 10px 14px;
    overflow: auto;
  }
  ul {
    max-height: 130px;
    margin: 0 0 10px;
    padding: 6px 10px 6px 26px;
    overflow: auto;
    border-radius: 7px;
    background: var(--warn-wash);
    font-size: 14px;
  }
  input {
    width: min(300px, 100%);
  }
  table {
    width: 100%;
    margin-top: 6px;
    border-collapse: collapse;
    font-size: 14px;
  }
  th,
  td {
    padding: 4px 10px 4px 0;
    border-bottom: 1px solid var(--border);
    text-align: left;
  }
  .status {
    color: var(--bad);
    white-space: nowrap;
  }
  .passed {
    color: var(--good);
  }
  .needs-review {
    color: var(--warn);
    font-weight: 700;
  }
</style>
