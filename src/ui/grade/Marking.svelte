<script lang="ts">
  import { untrack } from 'svelte';
  import { withMarks, withSharedComment } from '../../grading/table';
  import type { Cell, Column, MarksChange, Student } from '../../grading/table';
  import { own } from '../../grading/table/cell';
  import CommentBox from './CommentBox.svelte';
  import { rowsOf } from './grid-rows';
  import HandItems from './HandItems.svelte';
  import type { OpenClass } from './open-class.svelte';
  import PointsField from './PointsField.svelte';

  const props: { open: OpenClass; student: Student; column: Column; cell: Cell } = $props();
  const { student, column, cell } = $derived(props);
  const [open, key, lesson] = untrack(() => [props.open, student.key, column.lesson] as const);

  const marks = $derived(own(student.marks, lesson));
  const judged = $derived(cell.attempt?.judged?.judgement?.lines);
  const lines = $derived(
    judged?.length ? judged : column.lines.map((line) => ({ ...line, status: 'waiting' })),
  );
  const markOf = (name: string): number | undefined => own(marks?.lines, name);
  const mistake = $derived(cell.mistake);
  const alike = $derived.by(() => {
    const at = open.table.columns.indexOf(column);
    return rowsOf(open.table).filter(({ cells }) => cells[at]?.mistake === mistake).length;
  });

  const mark = (change: MarksChange): boolean =>
    open.edit((table) => withMarks(table, key, lesson, change));
  const sharing = (mistake: string) => (text: string) =>
    open.edit((table) => withSharedComment(table, lesson, mistake, text));
  const takeBack = (): boolean =>
    mark({ score: null, lines: Object.fromEntries(lines.map(({ name }) => [name, null])) });
</script>

{#snippet line(name: string, points: number, symbol: string, earned: number | null)}
  <div class="line">
    <span class="spacer">{symbol} {name}</span>
    <PointsField
      label="Points for {name}"
      value={markOf(name)}
      placeholder={earned}
      max={points}
      onset={(value) => mark({ lines: { [name]: value } })}
    />
    <span class="most muted">/ {points}</span>
  </div>
{/snippet}

{#if cell.hasNewerWork}
  <p class="card on-warn">
    Newer work has come since you marked this.
    <button class="button small" onclick={() => mark({})}>Keep my marks</button>
  </p>
{/if}
<div class="line">
  <b class="spacer">Score</b>
  <PointsField
    label="Score"
    value={marks?.score}
    placeholder={cell.score}
    max={100}
    onset={(score) => mark({ score })}
  />
  <span class="most muted">/ 100</span>
</div>
{#if cell.isChanged}
  <p class="note">
    You changed this. Running it gave {cell.earned ?? 'no certain score'}.
    <button class="button small" onclick={takeBack}>Take the change back</button>
  </p>
{:else}<p class="note">Type a number to change it.</p>{/if}
{#each column.handItems as { name, points } (name)}{@render line(name, points, '✎', null)}{/each}

<CommentBox
  label="Comment for this student"
  text={marks?.comment ?? ''}
  onsave={(comment) => mark({ comment })}
/>
{#key mistake}
  {#if mistake}
    <CommentBox
      label="Comment for all who make this mistake ({alike} now)"
      text={own(column.sharedComments, mistake) ?? ''}
      onsave={sharing(mistake)}
    />
  {/if}
{/key}

{#if lines.length > 1 || lines.some(({ name }) => markOf(name) !== undefined)}
  <section aria-label="Rubric">
    <h3 class="caption">Rubric</h3>
    {#each lines as { name, points, status }, at (at)}
      <div class={{ 'on-bad': status === 'failed' }}>
        {#if status === 'waiting'}{@render line(name, points, '·', null)}
        {:else if status === 'passed'}{@render line(name, points, '✓', points)}
        {:else}{@render line(name, points, '✗', 0)}{/if}
      </div>
    {/each}
  </section>
{/if}
<details>
  <summary class="note">Items to mark by hand, such as style</summary>
  <HandItems {open} {column} />
</details>

<style>
  .line {
    display: flex;
    align-items: center;
    gap: 6px;
    padding: 1px 4px;
    font-size: 14px;
    line-height: 1.25;
  }
  .most {
    flex: 0 0 40px;
  }
</style>
