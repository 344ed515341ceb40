<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { strFromU8, zipSync } from 'fflate';
  import { download } from '../../browser/download';
  import type { Graded } from '../../grading/grade-class';
  import type { Results } from '../../grading/grade-download';
  import { statusInWords } from '../../grading/report/students-table';
  import Notes from './Notes.svelte';
  import Replay from './Replay.svelte';

  const { graded, rows: allRows, notes, files }: Results = $props();

  /** More rows than this are reached through the filter. */
  const MOST_ROWS = 500;
  let tab = $state('Students');
  let filter = $state('');
  let replayed = $state.raw<Graded | null>(null);

  const isMixed = $derived(allRows.some(({ language }) => language));
  const rows = $derived(
    allRows
      .filter((row) =>
        [row.student, row.id, statusInWords(row), row.language?.name, row.note]
          .join(' ')
          .toLowerCase()
          .includes(filter.toLowerCase()),
      )
      .sort((a, b) => Number(b.score === null) - Number(a.score === null)),
  );
</script>

<div class="tabs">
  {#each ['Students', 'Report'] as name (name)}
    <button class="tab" aria-pressed={tab === name} onclick={() => (tab = name)}>{name}</button>
  {/each}
  <span class="spacer"></span>
  <div class="bar">
    {#each ['gradebook.csv', 'grades.csv', 'report.html'].filter( (name) => files.has(name) ) as name (name)}
      <button class="button" onclick={() => download(name, files.get(name)!)}>
        <Download />{name}
      </button>
    {/each}
    <button
      class="button"
      onclick={() =>
        download(`${graded.lesson.id}-results.zip`, zipSync(Object.fromEntries(files)))}
    >
      <Download />All, with feedback
    </button>
  </div>
</div>

{#if tab === 'Report'}
  <iframe title="Report" sandbox="" srcdoc={strFromU8(files.get('report.html')!)}></iframe>
{:else}
  <div class="list">
    <Notes {notes} />
    <input
      class="field"
      type="search"
      aria-label="Filter"
      placeholder="Find a name, status or message"
      bind:value={filter}
    />
    <table>
      <thead>
        <tr>
          <th>Student</th><th>Score</th><th>Status</th>{#if isMixed}<th>Language</th>{/if}<th>
            Note
          </th><td></td>
        </tr>
      </thead>
      <tbody>
        {#each rows.slice(0, MOST_ROWS) as row (row)}
          {const work = $derived(row.work === null ? null : graded.students[row.work]!)}
          <tr>
            <th scope="row">{row.student}</th>
            <td>{row.score ?? 'none'}</td>
            <td class={['status', row.score === null ? 'open' : row.status]}>
              {statusInWords(row)}
            </td>
            {#if isMixed}<td>{row.language?.name}</td>{/if}
            <td class="note">{row.note}</td>
            <td>
              {#if work?.source}<button
                  class="button small"
                  aria-label="Replay {row.student}"
                  onclick={() => (replayed = work)}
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
  }
  .passed {
    color: var(--good);
  }
  .open {
    color: var(--warn);
    font-weight: 700;
  }
</style>
