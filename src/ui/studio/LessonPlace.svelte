<script lang="ts">
  import type { DraftUnit, PlacedLesson } from '../../course/course-outline';
  import { placeLesson } from '../../course/unit-edits';
  import { PATHS, type Path } from '../../course/units';
  import type { SavedFiles } from '../saving/saved-files.svelte';
  import { PATH_WORDS } from './paths';

  interface Props {
    draft: SavedFiles;
    lesson: PlacedLesson;
    units: DraftUnit[];
    /** Called before the lesson moves. */
    onplace: () => void;
  }
  const { draft, lesson, units, onplace }: Props = $props();

  function place(unit: string, path: Path): void {
    onplace();
    draft.replace(placeLesson(draft.files, lesson.id, unit ? { unit, path } : null));
  }
</script>

<div class="row">
  <label class="check">
    In the unit
    <select class="field" bind:value={() => lesson.unit?.id ?? '', (id) => place(id, lesson.path)}>
      <option value="">None</option>
      {#each units as { id, title, fault } (id)}
        <option value={id} disabled={!!fault}>{title}</option>
      {/each}
    </select>
  </label>
  {#if lesson.unit}
    <label class="check">
      On the path
      <select class="field" bind:value={() => lesson.path, (path) => place(lesson.unit!.id, path)}>
        {#each PATHS as path (path)}
          <option value={path}>{PATH_WORDS[path].name}, {PATH_WORDS[path].about}</option>
        {/each}
      </select>
    </label>
  {/if}
</div>

<style>
  div {
    flex: none;
    padding: 4px 12px;
    border-bottom: 1px solid var(--border);
    background: var(--sunken);
  }
  select {
    max-width: 240px;
  }
</style>
