<script lang="ts">
  import { untrack } from 'svelte';
  import { MAX_WEIGHT } from '../../grading/table';
  import { groupBy } from '../../maze/tally';
  import { weighing, withTicks, type ListedLesson, type Weights } from './lesson-list';

  interface Props {
    lessons: ListedLesson[];
    weights: Weights;
    /** How many students have work for a lesson, where that is known. */
    begun?: (lesson: string) => number;
  }
  let { lessons, weights = $bindable(), begun }: Props = $props();

  const units = $derived([...groupBy(lessons, ({ unit }) => unit)]);
  const countIn = (some: ListedLesson[]): number => some.filter(({ id }) => weights.has(id)).length;
  const opened: Record<string, boolean> = $state(
    untrack(() => Object.fromEntries(units.map(([unit, some]) => [unit, countIn(some) > 0]))),
  );
</script>

{#snippet tick(label: string, some: ListedLesson[])}
  {const count = $derived(countIn(some))}
  <label class="check">
    <input
      type="checkbox"
      checked={count === some.length}
      indeterminate={count > 0 && count < some.length}
      onchange={({ currentTarget }) => (weights = withTicks(weights, some, currentTarget.checked))}
    />
    {label}
  </label>
{/snippet}

<div class="ticks">
  {#if lessons.length > 1}<div class="line unit">{@render tick('All lessons', lessons)}</div>{/if}
  {#each units as [unit, some] (unit)}
    {const isOpen = $derived(units.length === 1 || opened[unit] === true)}
    {#if units.length > 1}
      {const name = $derived(unit || 'Other lessons')}
      <div class="line unit">
        {@render tick(name, some)}
        <button
          type="button"
          class="opens"
          aria-expanded={isOpen}
          onclick={() => (opened[unit] = !isOpen)}
        >
          <span class="only-spoken">{name}:</span>
          {countIn(some)} of {some.length} lessons
          <span aria-hidden="true">{isOpen ? '▴' : '▾'}</span>
        </button>
      </div>
    {/if}
    {#each isOpen ? some : [] as lesson (lesson.id)}
      {const count = $derived(begun?.(lesson.id))}
      <div class="line lesson">
        {@render tick(lesson.title, [lesson])}
        {#if lesson.path !== 'core'}<small>{lesson.path}</small>{/if}
        {#if count}<small>{count} begun</small>{/if}
        {#if weights.has(lesson.id)}
          <small aria-hidden="true">weight</small>
          <input
            class="field"
            type="number"
            aria-label="Weight of {lesson.title}"
            required
            min="0"
            max={MAX_WEIGHT}
            step="any"
            value={weights.get(lesson.id)}
            onchange={({ currentTarget }) =>
              (weights = weighing(weights, lesson.id, currentTarget.valueAsNumber))}
          />
        {/if}
      </div>
    {/each}
  {/each}
</div>

<style>
  .ticks {
    position: relative;
    flex: 1;
    min-height: 120px;
    overflow: auto;
    border: 1px solid var(--border);
    border-radius: 8px;
  }
  .line {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 31px;
    padding: 0 10px;
  }
  .unit {
    border-bottom: 1px solid var(--border);
    background: var(--sunken);
  }
  .unit label {
    font-weight: 600;
  }
  .lesson {
    padding-left: 30px;
  }
  label {
    flex: 1;
  }
  button {
    font-size: 13px;
  }
  .ticks .line input.field {
    width: 56px;
    min-height: 26px;
  }
</style>
