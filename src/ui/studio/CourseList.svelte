<script lang="ts">
  import { neighbourOf, type CourseOutline, type DraftUnit } from '../../course/course-outline';
  import { isIncluded } from '../../course/included';
  import { moveUnit, shiftLesson } from '../../course/unit-edits';
  import { plural } from '../../program/problem';
  import type { SavedFiles } from '../saving/saved-files.svelte';
  import { unitKey } from './course-files';
  import MoveButtons from './MoveButtons.svelte';

  interface Props {
    draft: SavedFiles;
    outline: CourseOutline;
    /** A lesson's id or a unit's key, if one of those is on view. */
    picked?: string;
    /** The unit that is on view, or whose lesson is. */
    openUnit?: DraftUnit;
    titleOf: (folder: string) => string;
    onpick: (key: string) => void;
  }
  const { draft, outline, picked, openUnit, titleOf, onpick }: Props = $props();

  /** A longer course lists the lessons of one unit at a time. */
  const MOST_LISTED = 20;
  const { units, lessons } = $derived(outline);

  function shift(id: string, step: -1 | 1): void {
    onpick(id);
    draft.replace(shiftLesson(draft.files, id, step));
  }
</script>

{#snippet lessonsOf(unit?: DraftUnit)}
  {#each lessons.filter((each) => each.unit === unit) as lesson (lesson.id)}
    {const { id, folder, path } = $derived(lesson)}
    <div class={{ inside: units.length > 0 }}>
      <button class="item" aria-pressed={id === picked} onclick={() => onpick(id)}>
        {lessons.indexOf(lesson) + 1}. {titleOf(folder)}
        {#if path !== 'core'}<small class="path">{path}</small>{/if}
        {#if isIncluded(draft.files, folder)}<small>built-in</small>{/if}
      </button>
      {#if id === picked && lessons.length > 1}
        <MoveButtons
          canMove={(step) => neighbourOf(outline, id, step) !== undefined}
          onmove={(step) => shift(id, step)}
        />
      {/if}
    </div>
  {/each}
{/snippet}

{#each units as unit, index (unit.id)}
  {const isPicked = $derived(unitKey(unit.id) === picked)}
  {const isListed = $derived(unit === openUnit || lessons.length <= MOST_LISTED)}
  <div>
    <button class="item" aria-pressed={isPicked} onclick={() => onpick(unitKey(unit.id))}>
      <b>{unit.title}</b>
      {#if unit.opens}<small>opens {unit.opens}</small>{/if}
      {#if unit.fault}<small class="fault">has a fault</small>
      {:else if !isListed}
        <small>{plural(lessons.filter((each) => each.unit === unit).length, 'lesson')}</small>
      {/if}
    </button>
    {#if isPicked && units.length > 1}
      <MoveButtons
        canMove={(step) => index + step in units}
        onmove={(step) => draft.replace(moveUnit(draft.files, index, index + step))}
      />
    {/if}
  </div>
  {#if isListed}{@render lessonsOf(unit)}{/if}
{/each}
{#if units.length > 0 && lessons.some(({ unit }) => !unit)}
  <p class="note">In no unit, and so at the end</p>
{/if}
{@render lessonsOf()}

<style>
  div {
    display: flex;
  }
  .inside {
    margin-left: 8px;
    padding-left: 2px;
    border-left: 2px solid var(--border);
  }
  b,
  .path {
    color: var(--accent);
  }
  small {
    color: var(--muted);
    font-weight: 400;
    white-space: nowrap;
  }
  .fault {
    color: var(--bad);
  }
  p {
    margin: 6px 8px 2px;
  }
</style>
