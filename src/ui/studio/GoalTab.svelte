<script lang="ts">
  import { BLANK_MAZE, withRubric } from '../../course/course-edits';
  import { taskSetBy } from '../../course/lesson';
  import type { Settings } from '../../course/settings';
  import { DEFAULT_LANGUAGE } from '../../languages';
  import { ABILITIES, ABILITY_NAMES } from '../../program/abilities';
  import Checkbox from './Checkbox.svelte';
  import GoalForm from './GoalForm.svelte';
  import GoalGame from './GoalGame.svelte';
  import type { LessonDraft } from './lesson-draft.svelte';
  import Rubric from './Rubric.svelte';
  import TypedInput from './TypedInput.svelte';

  let { lesson, settings = $bindable() }: { lesson: LessonDraft; settings: Settings } = $props();

  const isDefeat = $derived(taskSetBy(settings).kind === 'defeat');

  function setDefeat(on: boolean): void {
    const path = `program${DEFAULT_LANGUAGE.ending}`;
    settings.goal.defeat = on ? path : undefined;
    if (!on) return;
    const rival =
      'export default function controller(maze: Maze) {\n  while (maze.moveRight()) {}\n}\n';
    const needed = { [path]: rival, 'starter.txt': BLANK_MAZE, 'solution.txt': BLANK_MAZE };
    for (const [each, text] of Object.entries(needed))
      if (!(each in lesson.files)) lesson.edit(each, text);
  }
</script>

<div class="stack side-column">
  <h2 class="caption">Abilities on offer</h2>
  <div>
    {#each ABILITY_NAMES as name (name)}
      <label class="check" title={ABILITIES[name].summary}>
        <input type="checkbox" value={name} bind:group={settings.abilities} /><code>{name}</code>
      </label>
    {/each}
  </div>
</div>

<div class="stack main-column">
  <h2 class="caption">To pass, a learner must</h2>
  <Checkbox
    label="Draw a maze that defeats a given program, and write no code"
    bind:checked={() => isDefeat, setDefeat}
  />
  {#if isDefeat}
    <p class="note">
      Under Code, write the program to defeat, the maze that learners start from, and one that
      defeats it.
    </p>
  {:else}
    <GoalForm bind:goal={settings.goal} />
    <GoalGame bind:settings />
    {#if settings.rubric}
      <Rubric bind:settings />
    {:else}
      <TypedInput bind:input={settings.input} />
      <h2 class="caption">Rubric</h2>
      <p class="note">
        Without a rubric the score is 100 or 0. With one, each line that fails costs its own points,
        and a program that passes no line with points gets 0.
      </p>
      <button
        class="button small start"
        onclick={() => Object.assign(settings, withRubric(settings))}
      >
        Use a rubric
      </button>
    {/if}
  {/if}
</div>
