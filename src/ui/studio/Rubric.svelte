<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import picomatch from 'picomatch/posix';
  import { withoutRubricLine } from '../../course/course-edits';
  import { mazePathsIn } from '../../course/lesson-source';
  import type { Settings, TestSettings } from '../../course/settings';
  import IconButton from '../IconButton.svelte';
  import AddButton from './AddButton.svelte';
  import Checkbox from './Checkbox.svelte';
  import Generators from './Generators.svelte';
  import GoalForm from './GoalForm.svelte';
  import { editedLesson } from './lesson-draft.svelte';
  import ListField from './ListField.svelte';
  import TypedInput from './TypedInput.svelte';

  let { settings = $bindable() }: { settings: Settings } = $props();
  const lesson = editedLesson();

  const paths = $derived(mazePathsIn(lesson.files, settings));
  let opened = $state(-1);
  const newTest = (): TestSettings => ({ mazes: [], generate: [], input: [[]], given: [] });
  const mazesOf = (test: TestSettings): string[] =>
    paths.filter((path) => picomatch.isMatch(path, test.mazes));

  function setMaze(test: TestSettings, path: string, on: boolean): void {
    test.mazes = on ? [...test.mazes, path] : mazesOf(test).filter((each) => each !== path);
  }

  function setOwnGoal(test: TestSettings, on: boolean): void {
    if (on) test.goal = $state.snapshot(settings.goal);
    else lesson.delete("The test's own goal", () => (test.goal = undefined));
  }

  function remove(index: number): void {
    opened = -1;
    lesson.delete(`Rubric item ${index + 1}`, () =>
      Object.assign(settings, withoutRubricLine(settings, index)),
    );
  }

  function add(line: NonNullable<Settings['rubric']>[number]): void {
    opened = settings.rubric!.push(line) - 1;
  }
</script>

<h2 class="caption">Rubric</h2>
{#each settings.rubric! as line, index (line)}
  <div class="card stack">
    <div class="row">
      <input class="field spacer" aria-label="Name of item {index + 1}" bind:value={line.name} />
      <label class="check">
        Costs <input
          class="field"
          type="number"
          min="0"
          max="100"
          step="any"
          bind:value={line.points}
        />
      </label>
      <button
        class="button small"
        aria-expanded={opened === index}
        onclick={() => (opened = opened === index ? -1 : index)}
      >
        What it tests
      </button>
      <IconButton label="Delete item {index + 1}" icon={Trash} onclick={() => remove(index)} />
    </div>
    {#if opened === index}
      {#if line.header}
        <div class="row">
          <ListField label="A comment at the top must give" bind:items={line.header} />
        </div>
      {/if}
      {#each line.tests as test, position (test)}
        <div class="stack test">
          <div class="row">
            {#each paths as path (path)}
              <Checkbox
                label={path}
                bind:checked={() => mazesOf(test).includes(path), (on) => setMaze(test, path, on)}
              />
            {/each}
          </div>
          <Generators bind:generators={test.generate} seed={settings.seed} />
          <TypedInput bind:input={test.input} />
          <div class="row">
            <ListField
              label="Input typed first, which another item judges"
              placeholder="nothing"
              bind:items={test.given}
            />
          </div>
          <Checkbox
            label="A goal of its own"
            bind:checked={() => test.goal !== undefined, (on) => setOwnGoal(test, on)}
          />
          {#if test.goal}<GoalForm bind:goal={test.goal} />{/if}
          {#if line.tests.length > 1}<button
              class="button small start"
              onclick={() => lesson.delete('The test', () => line.tests.splice(position, 1))}
            >
              Delete this test
            </button>{/if}
        </div>
      {/each}
      {#if !line.header}<AddButton
          label="Add a test"
          onclick={() => line.tests.push(newTest())}
        />{/if}
    {/if}
  </div>
{/each}
<div class="row">
  <AddButton
    label="Add an item"
    onclick={() => add({ name: 'New item', points: 10, tests: [newTest()] })}
  />
  <AddButton
    label="Ask for a comment at the top"
    onclick={() =>
      add({ name: 'A comment at the top', points: 0, tests: [], header: ['name', 'date'] })}
  />
</div>

<style>
  .test {
    padding-top: 8px;
    border-top: 1px solid var(--border);
  }
</style>
