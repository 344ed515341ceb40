<script lang="ts">
  import { GOALS, goalsWith, type GoalSettings } from '../../course/goals';
  import { mazePathsIn } from '../../course/lesson-source';
  import type { Allowance } from '../../course/schemas';
  import { WORLD_ASPECTS, type WorldAspect } from '../../course/target';
  import Checkbox from './Checkbox.svelte';
  import Fold from './Fold.svelte';
  import GoalCalls from './GoalCalls.svelte';
  import GoalIdeas from './GoalIdeas.svelte';
  import { editedLesson } from './lesson-draft.svelte';
  import ListField from './ListField.svelte';
  import NumberField from './NumberField.svelte';
  import TeacherFileButton from './TeacherFileButton.svelte';
  import { toggled } from './toggled';

  let { goal = $bindable() }: { goal: GoalSettings } = $props();
  const lesson = editedLesson();

  const MATCHES = [
    ['moves', "Make the solution's moves"],
    ['output', "Print the solution's output"],
    ['ending', 'End, or ask for a line, when the solution does'],
  ] as const;
  const WORLD: Record<WorldAspect, string> = {
    shells: 'Shells',
    paint: 'Paint',
    walls: 'Thin walls',
    position: "Dory's square",
    facing: 'The way she faces',
  };
  const ALLOWANCES = goalsWith<Allowance | undefined>('allowance');

  const mazes = $derived(mazePathsIn(lesson.files, lesson.form?.settings));
  const hasOnlyCalls = $derived(goal.calls !== undefined && mazes.length === 0);
  const hasCheck = $derived(lesson.teacherFile('check') !== null);
  const idleTargets = $derived(mazes.filter((path) => !mazePathsIn(lesson.files).includes(path)));

  function setLimited(key: (typeof ALLOWANCES)[number][0], on: boolean): void {
    if (on) goal[key] = { plus: 0, perSquare: 0, timesSolution: 1.5 };
    else lesson.delete('The limit', () => (goal[key] = undefined));
  }
</script>

{#snippet matching(aspect: GoalSettings['match'][number], label: string)}
  <Checkbox
    {label}
    bind:checked={
      () => goal.match.includes(aspect), (on) => (goal.match = toggled(goal.match, [aspect], on))
    }
  />
{/snippet}

<div>
  {#if !hasOnlyCalls}
    <div class="first">
      <Checkbox label="{GOALS.reach.label}, where the maze has him" bind:checked={goal.reach} />
      <Checkbox label={GOALS.win.label} bind:checked={goal.win} />
      <div class="row" role="group" aria-label="The final world">
        <span>Leave the world as its target is, in:</span>
        {#each WORLD_ASPECTS as aspect (aspect)}{@render matching(aspect, WORLD[aspect])}{/each}
      </div>
      {#if idleTargets.length > 0}
        <p class="note">
          While none of these is ticked, {idleTargets[0]} is a maze of its own. With one, it is a target.
        </p>
      {/if}
    </div>
  {/if}
  <Fold title="Do as the solution does" used={MATCHES.some(([it]) => goal.match.includes(it))}>
    <div>
      {#each MATCHES as [aspect, label] (aspect)}{@render matching(aspect, label)}{/each}
    </div>
    {#if goal.match.includes('output')}
      <div class="row">
        {#each goalsWith<string[] | undefined>('list') as [key, label] (key)}
          <ListField {label} optional bind:items={goal[key]} />
        {/each}
      </div>
    {/if}
  </Fold>
  <Fold title="Use an idea, or do without it" used={!!(goal.uses?.length || goal.avoids?.length)}>
    <GoalIdeas bind:goal />
  </Fold>
  <Fold
    title="Keep within a limit"
    used={goal.shortest || !!goal.maxStatements || ALLOWANCES.some(([key]) => goal[key])}
  >
    <label class="check">
      At most
      <input
        class="field"
        type="number"
        min="1"
        placeholder="any"
        bind:value={goal.maxStatements}
      />
      statements
    </label>
    <Checkbox label={GOALS.shortest.label} bind:checked={goal.shortest} />
    {#each ALLOWANCES as [key, label] (key)}
      {const allowance = $derived(goal[key])}
      <Checkbox {label} bind:checked={() => allowance !== undefined, (on) => setLimited(key, on)} />
      {#if allowance}
        <div class="row">
          <NumberField
            label="Times the solution's"
            step="any"
            bind:value={allowance.timesSolution}
          />
          <NumberField label="Plus, for each square" step="any" bind:value={allowance.perSquare} />
          <NumberField label="Plus" bind:value={allowance.plus} />
        </div>
      {/if}
    {/each}
  </Fold>
  <Fold title="Write a function that returns the right results" used={goal.calls !== undefined}>
    <GoalCalls bind:calls={goal.calls} />
    {#if goal.calls && mazes.length > 0}
      <p class="note">
        The lesson has mazes too, so a learner must also steer Dory. Any check and generator of your
        own are deleted with them.
      </p>
      <button class="button small start" onclick={() => lesson.deleteMazes()}>
        Delete the mazes
      </button>
    {/if}
  </Fold>
  {#if !hasOnlyCalls}
    <Fold title="Pass a check that you write" used={hasCheck && goal.check}>
      <p class="note">
        For anything else, such as a task with two right answers. Your function gets the start, the
        end and all that Dory did.
      </p>
      {#if hasCheck}<Checkbox label={GOALS.check.label} bind:checked={goal.check} />{/if}
      <TeacherFileButton role="check" />
    </Fold>
  {/if}
</div>

<style>
  .first {
    padding-bottom: 8px;
    font-size: 14px;
  }
</style>
