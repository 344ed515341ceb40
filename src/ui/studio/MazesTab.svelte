<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { BLANK_MAZE } from '../../course/course-edits';
  import { mazePathsIn } from '../../course/lesson-source';
  import type { Settings } from '../../course/settings';
  import { isPrivate } from '../../course/test-mazes';
  import IconButton from '../IconButton.svelte';
  import Generators from './Generators.svelte';
  import type { LessonDraft } from './lesson-draft.svelte';
  import MazeFile from './MazeFile.svelte';

  let { lesson, settings = $bindable() }: { lesson: LessonDraft; settings: Settings } = $props();

  const FOLDERS = {
    mazes: 'Shown: learners see it',
    hidden: 'Hidden: Check tries it',
    private: 'Private: only for grading',
  };
  const GENERATED = 'generated';

  const paths = $derived(mazePathsIn(lesson.files));
  let wanted = $state('');
  const picked = $derived(
    wanted === GENERATED || paths.includes(wanted)
      ? wanted
      : (paths.find((path) => path.startsWith('mazes/')) ?? GENERATED),
  );

  /** A copy of the maze on view, since a variation is quicker to draw than a new one. */
  function add(folder: string): void {
    const wouldLeak = isPrivate(picked) && folder !== 'private';
    const text = (!wouldLeak && lesson.files[picked]) || BLANK_MAZE;
    let number = 1;
    while (paths.some((path) => path.endsWith(`/maze ${number}.txt`))) number++;
    wanted = `${folder}/maze ${number}.txt`;
    lesson.edit(wanted, text);
  }

  function rename(to: string): boolean {
    const renamed = lesson.rename(picked, to);
    if (renamed) wanted = to;
    return renamed;
  }
</script>

<div class="side-column">
  {#each Object.entries(FOLDERS) as [folder, label] (folder)}
    {const kind = $derived(label.split(':')[0]!)}
    <div class="heading" title={label}>
      <h2 class="caption spacer">{kind}</h2>
      <IconButton label="Add a {kind.toLowerCase()} maze" icon={Plus} onclick={() => add(folder)} />
    </div>
    {#each paths.filter((path) => path.startsWith(`${folder}/`)) as path (path)}
      <button class="item" aria-pressed={path === picked} onclick={() => (wanted = path)}>
        {path.slice(folder.length + 1)}
      </button>
    {/each}
  {/each}
  <h2 class="caption generated">From a seed</h2>
  <button class="item" aria-pressed={picked === GENERATED} onclick={() => (wanted = GENERATED)}>
    Generated mazes
  </button>
</div>

<div class="main-column">
  {#if picked !== GENERATED}
    {#key picked}
      <MazeFile
        path={picked}
        text={lesson.files[picked]!}
        folders={FOLDERS}
        onchange={(text) => lesson.edit(picked, text)}
        onrename={rename}
        ondelete={() => lesson.deleteFile(picked)}
      />
    {/key}
  {:else if settings.rubric}
    <p class="note">
      This lesson has a rubric, so each generator belongs to one of its lines. They are under Goal.
    </p>
  {:else}
    <div class="stack spacer">
      <p class="note">
        Generated mazes are hidden from learners. They keep a fixed route from passing.
      </p>
      <Generators bind:generators={settings.generate} seed={settings.seed} />
    </div>
  {/if}
</div>

<style>
  .heading {
    display: flex;
    align-items: center;
  }
  .generated {
    margin: 7px 0;
  }
  .main-column {
    display: flex;
    min-width: 0;
  }
</style>
