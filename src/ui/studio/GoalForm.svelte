<script lang="ts">
  import { goalsWith, type GoalSettings } from '../../course/goals';
  import type { Allowance } from '../../course/schemas';
  import { editedLesson } from './lesson-draft.svelte';
  import ListField from './ListField.svelte';

  let { goal = $bindable() }: { goal: GoalSettings } = $props();
  const lesson = editedLesson();

  const MATCHES = [
    ['moves', "Make the solution's moves"],
    ['output', "Print the solution's output"],
    ['ending', 'End, or ask for a line, when the solution does'],
  ] as const;
  const ALLOWANCES = goalsWith<Allowance | undefined>('allowance');

  function setLimited(key: (typeof ALLOWANCES)[number][0], on: boolean): void {
    if (on) goal[key] = { plus: 0, perSquare: 0, timesSolution: 1.5 };
    else lesson.delete('The limit', () => (goal[key] = undefined));
  }
</script>

<div>
  {#each goalsWith<boolean>('checkbox') as [key, label] (key)}
    {#if key !== 'reach' || !goal.win}
      <label class="check"><input type="checkbox" bind:checked={goal[key]} />{label}</label>
    {/if}
  {/each}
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
      {#each goalsWith<string[] | undefined>('list') as [key, label] (key)}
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
