<script lang="ts">
  import { BLANK_MAZE, withRubric } from '../../course/course-edits';
  import { languageWithId, taskSetBy } from '../../course/lesson';
  import type { Settings } from '../../course/settings';
  import Abilities from './Abilities.svelte';
  import Checkbox from './Checkbox.svelte';
  import Fold from './Fold.svelte';
  import GoalForm from './GoalForm.svelte';
  import GoalGame from './GoalGame.svelte';
  import GoalPoints from './GoalPoints.svelte';
  import type { LessonDraft } from './lesson-draft.svelte';
  import Rubric from './Rubric.svelte';
  import { TEACHER_TEMPLATES } from './teacher-templates';
  import Teaching from './Teaching.svelte';
  import TypedInput from './TypedInput.svelte';

  let { lesson, settings = $bindable() }: { lesson: LessonDraft; settings: Settings } = $props();

  const isDefeat = $derived(settings.goal.defeat !== undefined);
  const isProgram = $derived(taskSetBy(settings).kind === 'program');
  const QUESTIONS = [
    ['position', 'Say where Dory ends'],
    ['output', 'Say what the program prints'],
  ];

  function setDefeat(on: boolean): void {
    const programs = lesson.languages.map(
      (id) => [`program${languageWithId(id).ending}`, TEACHER_TEMPLATES[id].toDefeat] as const,
    );
    settings.goal.defeat = on ? programs[0]![0] : undefined;
    if (!on) return;
    const needed = {
      ...Object.fromEntries(programs),
      'starter.txt': BLANK_MAZE,
      'solution.txt': BLANK_MAZE,
    };
    for (const [each, text] of Object.entries(needed))
      if (!(each in lesson.files)) lesson.edit(each, text);
  }

  function useRubric(): void {
    const change = (): unknown =>
      Object.assign(settings, withRubric(settings), { points: undefined });
    if (settings.points) lesson.delete('The list of points', change);
    else change();
  }
</script>

<div class="stack side-column">
  <h2 class="caption">Abilities on offer</h2>
  <Abilities bind:abilities={settings.abilities} />
  <h2 class="caption">Rules</h2>
  <Checkbox label="Strict, as Karel is" bind:checked={settings.strict} />
  <p class="note">A bump, or a take or put that fails, then ends the run on its line.</p>
</div>

<div class="stack main-column">
  <h2 class="caption">To pass, a learner must</h2>
  {#if isProgram}<GoalForm bind:goal={settings.goal} />
  {:else if settings.kind === 'predict'}
    <div role="radiogroup" aria-label="The question">
      {#each QUESTIONS as [value, label] (value)}
        <label class="check">
          <input type="radio" name="question" {value} bind:group={settings.question} />{label}
        </label>
      {/each}
    </div>
  {/if}
  <h2 class="caption">Other kinds of task</h2>
  <div>
    {#if !isDefeat}
      <Fold title="A race or a chase" used={settings.game !== undefined}>
        <GoalGame bind:settings />
      </Fold>
      {#if isProgram && !settings.rubric}
        <Fold title="Typed input" used={settings.input.flat().length > 0}>
          <TypedInput bind:input={settings.input} />
        </Fold>
      {/if}
    {/if}
    {#if settings.kind === 'write' || isDefeat}
      <Fold title="A maze as the answer" used={isDefeat}>
        <Checkbox
          label="Draw a maze that defeats a given program, and write no code"
          bind:checked={() => isDefeat, setDefeat}
        />
        <p class="note">
          Under Code, write the program to defeat, the maze that learners start from, and one that
          defeats it.
        </p>
      </Fold>
    {/if}
  </div>
  {#if isProgram && settings.rubric}
    <Rubric bind:settings />
  {:else if isProgram}
    <h2 class="caption">Score</h2>
    <GoalPoints bind:settings />
    <p class="note">
      Without points the score is 100 or 0. A rubric gives points to groups of mazes: each item that
      fails costs its own, and a program that passes no item with points gets 0.
    </p>
    <button class="button small start" onclick={useRubric}>Use a rubric</button>
  {/if}
  <Fold
    title="What it teaches and needs"
    used={settings.teaches.length + settings.needs.length > 0}
  >
    <Teaching draft={lesson.course} bind:settings />
  </Fold>
</div>
