<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { targetPathOf } from '../../course/lesson-source';
  import type { Settings } from '../../course/settings';
  import { targetFrom, type WorldAspect } from '../../course/target';
  import { InputError } from '../../maze/input-error';
  import { readMaze, writeMaze } from '../../maze/maze-text';
  import { tryReading } from '../../maze/try-reading';
  import IconButton from '../IconButton.svelte';
  import StillMaze from '../maze-view/StillMaze.svelte';
  import { editedLesson } from './lesson-draft.svelte';
  import { preview } from './preview.svelte';
  import { worldLeftBySolution } from './proving';

  interface Props {
    /** Of the maze. */
    path: string;
    settings: Settings;
    match: WorldAspect[];
    onedit: () => void;
  }
  const { path, settings, match, onedit }: Props = $props();
  const lesson = editedLesson();

  const targetPath = $derived(targetPathOf(path));
  const stated = $derived(lesson.files[targetPath]);
  const solved = preview(() =>
    stated === undefined
      ? worldLeftBySolution.bind(null, lesson.folder, lesson.files, path, lesson.language.id)
      : async () => undefined,
  );
  const target = $derived(
    tryReading(() => {
      const maze = readMaze(lesson.files[path] ?? '');
      const end = stated === undefined ? solved.value : readMaze(stated);
      const fits = end?.width === maze.width && end.height === maze.height;
      return fits ? targetFrom(maze, end, match) : null;
    }),
  );

  function draw(): void {
    const start = solved.value ? writeMaze(solved.value) : lesson.files[path]!;
    if (stated === undefined) lesson.edit(targetPath, start);
    onedit();
  }
</script>

<section class="card beside" aria-label="Target">
  <h3 class="caption">{stated === undefined ? "Target: the solution's" : 'Target: as drawn'}</h3>
  {#if target && !(target instanceof InputError)}
    <StillMaze maze={target} {match} abilities={settings.abilities} name="Target" />
  {:else}
    <p class="note spacer">
      {#if stated !== undefined}It must be a maze of the same size.
      {:else if solved.value === null}It shows once the solution runs to its end here.
      {:else}Running the solution…{/if}
    </p>
  {/if}
  <div class="spread">
    <button class="button small" onclick={draw}>
      {stated === undefined ? 'Draw it yourself' : 'Edit the target'}
    </button>
    {#if stated !== undefined}
      <IconButton
        label="Delete the target, and use the solution's"
        icon={Trash}
        onclick={() => lesson.deleteFile(targetPath)}
      />
    {/if}
  </div>
</section>
