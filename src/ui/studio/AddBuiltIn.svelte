<script lang="ts">
  import { loadBuiltIn } from '../../browser/course';
  import { lessonFoldersIn } from '../../course/course-source';
  import type { Lesson } from '../../course/lesson';
  import { lessonIdOf } from '../../course/lesson-source';
  import { includeBuiltIn } from '../../course/unit-edits';
  import { lessonsOfUnit, pathOf, unitOf, type Unit } from '../../course/units';
  import Dialog from '../Dialog.svelte';
  import Notice from '../Notice.svelte';
  import type { SavedFiles } from '../saving/saved-files.svelte';
  import { builtInUnits } from './starting-points';
  import { toggled } from './toggled';

  interface Props {
    draft: SavedFiles;
    onadded: (id: string) => void;
    onclose: () => void;
  }
  const { draft, onadded, onclose }: Props = $props();

  const loading = Promise.all([loadBuiltIn(), builtInUnits()]);
  const present = $derived(lessonFoldersIn(draft.files).map(lessonIdOf));
  let tickedUnits = $state<string[]>([]);
  let ticked = $state<string[]>([]);
  let fault = $state('');

  const missingFrom = (unit: Unit): string[] =>
    lessonsOfUnit(unit).filter((id) => !present.includes(id));

  function tickUnit(unit: Unit, on: boolean): void {
    tickedUnits = toggled(tickedUnits, [unit.id], on);
    ticked = toggled(ticked, missingFrom(unit), on);
  }

  function add(all: Lesson[], units: Unit[]): void {
    const lessons = all.map(({ id }) => id).filter((id) => ticked.includes(id));
    try {
      draft.replace(includeBuiltIn(draft.files, units, { lessons, units: tickedUnits }));
      if (lessons[0]) onadded(lessons[0]);
      onclose();
    } catch (error) {
      fault = (error as Error).message;
    }
  }
</script>

{#snippet choices(lessons: Lesson[], unit?: Unit)}
  {#each lessons as { id, title, summary } (id)}
    {const path = $derived(pathOf(id, unit && [unit]))}
    <label class="check lesson" title={summary}>
      <input
        type="checkbox"
        disabled={present.includes(id)}
        bind:checked={() => ticked.includes(id), (on) => (ticked = toggled(ticked, [id], on))}
      />
      <span>
        {title}
        {#if present.includes(id)}<span class="note">in this course</span>
        {:else if path !== 'core'}<span class="note">{path}</span>{/if}
      </span>
    </label>
  {/each}
{/snippet}

<Dialog title="Add built-in lessons" size="large" {onclose}>
  <p>
    Tick whole units, or single lessons. They join your course as they are, and you can move or
    delete each one.
  </p>
  {#await loading then [{ lessons }, units]}
    <div class="units">
      {#each units as unit (unit.id)}
        <div role="group" aria-labelledby="built-in-{unit.id}">
          <label class="check" title={unit.summary}>
            <input
              type="checkbox"
              bind:checked={() => tickedUnits.includes(unit.id), (on) => tickUnit(unit, on)}
            />
            <b id="built-in-{unit.id}">Unit: {unit.title}</b>
          </label>
          {@render choices(
            lessons.filter(({ id }) => lessonsOfUnit(unit).includes(id)),
            unit,
          )}
        </div>
      {/each}
      <div>{@render choices(lessons.filter(({ id }) => !unitOf(id, units)))}</div>
    </div>
    {#if fault}<Notice>{fault}</Notice>{/if}
    <button
      class="button primary start"
      disabled={ticked.length + tickedUnits.length === 0}
      onclick={() => add(lessons, units)}
    >
      Add to the course
    </button>
  {:catch error}
    <Notice>{error.message}</Notice>
  {/await}
</Dialog>

<style>
  .units {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(auto-fill, minmax(240px, 1fr));
    gap: 12px;
    align-content: start;
    overflow: auto;
  }
  b {
    color: var(--accent);
  }
  .lesson {
    margin-left: 12px;
  }
  button {
    flex: none;
  }
</style>
