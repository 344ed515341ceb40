<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { neighbourOf, type CourseOutline, type DraftUnit } from '../../course/course-outline';
  import { placeLesson, shiftLesson } from '../../course/unit-edits';
  import { PATHS, type Path } from '../../course/units';
  import IconButton from '../IconButton.svelte';
  import type { SavedFiles } from '../saving/saved-files.svelte';
  import { deletions } from './deletions.svelte';
  import MoveButtons from './MoveButtons.svelte';
  import { PATH_WORDS } from './paths';

  interface Props {
    draft: SavedFiles;
    outline: CourseOutline;
    unit: DraftUnit;
    titleOf: (folder: string) => string;
    onpick: (id: string) => void;
  }
  const { draft, outline, unit, titleOf, onpick }: Props = $props();

  let dragged: string | null = null;

  function place(id: string, path: Path, before?: string): void {
    if (id !== before) draft.replace(placeLesson(draft.files, id, { unit: unit.id, path, before }));
  }

  /** A lesson that is dropped on the lower half of a row goes after it. */
  function drop(event: DragEvent, path: Path, ids: string[]): void {
    if (dragged === null) return;
    event.preventDefault();
    const rows = [...(event.currentTarget as HTMLElement).querySelectorAll('li')];
    const index = rows
      .map((row) => row.getBoundingClientRect())
      .findIndex(({ top, height }) => event.clientY < top + height / 2);
    place(dragged, path, ids[index]);
    dragged = null;
  }

  /** A closed list changes at each arrow key, so a lesson moves only when the button is pressed. */
  function bringIn(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    place(form.get('lesson') as string, form.get('path') as Path);
  }
</script>

{#each PATHS as path (path)}
  {const own = $derived(outline.lessons.filter((it) => it.unit === unit && it.path === path))}
  {const ids = $derived(own.map(({ id }) => id))}
  <section
    class="card"
    aria-label={PATH_WORDS[path].name}
    ondragover={(event) => dragged !== null && event.preventDefault()}
    ondrop={(event) => drop(event, path, ids)}
  >
    <h3 class="caption">{PATH_WORDS[path].name}, {PATH_WORDS[path].about}</h3>
    <ol>
      {#each own as { id, folder } (id)}
        {const title = $derived(titleOf(folder))}
        <li draggable="true" ondragstart={() => (dragged = id)} ondragend={() => (dragged = null)}>
          <span aria-hidden="true">⠿</span>
          <button class="item" onclick={() => onpick(id)}>{title}</button>
          <MoveButtons
            name={title}
            canMove={(step) => neighbourOf(outline, id, step) !== undefined}
            onmove={(step) => draft.replace(shiftLesson(draft.files, id, step))}
          />
          <IconButton
            label="Delete {title}"
            icon={Trash}
            onclick={() => deletions.ofLessons(draft, `"${title}"`, [id])}
          />
        </li>
      {/each}
    </ol>
    {#if own.length === 0}<p class="note">No lesson yet.</p>{/if}
  </section>
{/each}
{#if outline.lessons.length > 0}
  <form class="row" onsubmit={bringIn}>
    <select class="field spacer" name="lesson" aria-label="Lesson to put here" required>
      <option value="">Choose a lesson…</option>
      {#each [undefined, ...outline.units] as from (from?.id)}
        {const lessons = $derived(outline.lessons.filter((each) => each.unit === from))}
        {#if lessons.length > 0}
          <optgroup label={from?.title ?? 'In no unit'}>
            {#each lessons as { id, folder } (id)}<option value={id}>
                {titleOf(folder)}
              </option>{/each}
          </optgroup>
        {/if}
      {/each}
    </select>
    <select class="field" name="path" aria-label="Path to put it on">
      {#each PATHS as path (path)}<option value={path}>{PATH_WORDS[path].name}</option>{/each}
    </select>
    <button class="button">Put it here</button>
  </form>
{/if}

<style>
  ol {
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    align-items: center;
  }
  span {
    color: var(--muted);
    cursor: grab;
  }
  .spacer {
    width: 140px;
  }
</style>
