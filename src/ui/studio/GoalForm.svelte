<script lang="ts">
  import type { GoalSettings } from '../../course/settings';
  import { editedLesson } from './lesson-draft.svelte';
  import ListField from './ListField.svelte';

  let { goal = $bindable() }: { goal: GoalSettings } = $props();
  const lesson = editedLesson();

  const MATCHES = [
    ['moves', "Make the solution's moves"],
    ['output', "Print the solution's output"],
    ['ending', 'End, or ask for a line, when the solution does'],
  ] as const;
  const OUTPUT_LISTS = [
    ['words', 'Compare only these phrases'],
    ['ignore', 'Leave out these lines'],
    ['alike', 'These lines count as one'],
  ] as const;
  const ALLOWANCES = [
    ['maxMoves', 'Limit the moves'],
    ['maxLooks', 'Limit the squares inspected'],
  ] as const;

  function setLimited(key: 'maxMoves' | 'maxLooks', on: boolean): void {
    if (on) goal[key] = { plus: 0, perSquare: 0, timesSolution: 1.5 };
    else lesson.delete('The limit', () => (goal[key] = undefined));
  }
</script>

<div>
  {#if !goal.win}
    <label class="check"><input type="checkbox" bind:checked={goal.reach} />Reach Nemo</label>
  {/if}
  <label class="check">
    <input
      type="checkbox"
      bind:checked={() => goal.win === true, (on) => (goal.win = on || undefined)}
    />Win the game, or collect every pearl
  </label>
  <label class="check">
    <input type="checkbox" bind:checked={goal.shortest} />Take a shortest way
  </label>
  {#each MATCHES as [aspect, label] (aspect)}
    <label class="check">
      <input type="checkbox" value={aspect} bind:group={goal.match} />{label}
    </label>
  {/each}
  {#each ALLOWANCES as [key, label] (key)}
    {const allowance = $derived(goal[key])}
    <label class="check">
      <input
        type="checkbox"
        bind:checked={() => allowance !== undefined, (on) => setLimited(key, on)}
      />{label}
    </label>
    {#if allowance}
      <div class="row">
        <label class="labelled">
          Times the solution's <input
            class="field"
            type="number"
            min="0"
            step="any"
            bind:value={allowance.timesSolution}
          />
        </label>
        <label class="labelled">
          Plus, for each square <input
            class="field"
            type="number"
            min="0"
            step="any"
            bind:value={allowance.perSquare}
          />
        </label>
        <label class="labelled">
          Plus <input class="field" type="number" min="0" bind:value={allowance.plus} />
        </label>
      </div>
    {/if}
  {/each}
  {#if goal.match.includes('output')}
    <div class="row">
      {#each OUTPUT_LISTS as [key, label] (key)}
        <ListField
          {label}
          bind:items={
            () => goal[key] ?? [], (items) => (goal[key] = items.length > 0 ? items : undefined)
          }
        />
      {/each}
    </div>
  {/if}
</div>
