<script lang="ts">
  import { goalsWith, type GoalSettings } from '../../course/goals';
  import type { Allowance } from '../../course/schemas';
  import Checkbox from './Checkbox.svelte';
  import { editedLesson } from './lesson-draft.svelte';
  import ListField from './ListField.svelte';
  import NumberField from './NumberField.svelte';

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
      <Checkbox {label} bind:checked={goal[key]} />
    {/if}
  {/each}
  {#each MATCHES as [aspect, label] (aspect)}
    <label class="check">
      <input type="checkbox" value={aspect} bind:group={goal.match} />{label}
    </label>
  {/each}
  {#each ALLOWANCES as [key, label] (key)}
    {const allowance = $derived(goal[key])}
    <Checkbox {label} bind:checked={() => allowance !== undefined, (on) => setLimited(key, on)} />
    {#if allowance}
      <div class="row">
        <NumberField label="Times the solution's" step="any" bind:value={allowance.timesSolution} />
        <NumberField label="Plus, for each square" step="any" bind:value={allowance.perSquare} />
        <NumberField label="Plus" bind:value={allowance.plus} />
      </div>
    {/if}
  {/each}
  {#if goal.match.includes('output')}
    <div class="row">
      {#each goalsWith<string[] | undefined>('list') as [key, label] (key)}
        <ListField {label} optional bind:items={goal[key]} />
      {/each}
    </div>
  {/if}
</div>
