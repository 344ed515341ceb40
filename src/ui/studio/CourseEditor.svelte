<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import { untrack } from 'svelte';
  import { loadBuiltIn } from '../../browser/course';
  import { BLANK_MAZE, moveLesson } from '../../course/course-edits';
  import { courseMazesIn, lessonFoldersIn } from '../../course/course-source';
  import { isIncluded } from '../../course/included';
  import type { Lesson, NamedMaze } from '../../course/lesson';
  import { lessonIdOf } from '../../course/lesson-source';
  import { readMaze } from '../../maze/maze-text';
  import { tryReading } from '../../maze/try-reading';
  import FileButton from '../FileButton.svelte';
  import IconButton from '../IconButton.svelte';
  import { setWorldTaker } from '../maze-editor/world-taker';
  import type { SavedFiles } from '../saving/saved-files.svelte';
  import SaveNotices from '../saving/SaveNotices.svelte';
  import { allowFileDrop } from '../sharing/arrivals.svelte';
  import AddBuiltIn from './AddBuiltIn.svelte';
  import AddButton from './AddButton.svelte';
  import { lessonTitle } from './course-files';
  import CourseMenu from './CourseMenu.svelte';
  import { deletions } from './deletions.svelte';
  import { downloadCourse, type Drafts } from './drafts.svelte';
  import IncludedLesson from './IncludedLesson.svelte';
  import LessonEditor from './LessonEditor.svelte';
  import MazeFile from './MazeFile.svelte';
  import NewLesson from './NewLesson.svelte';
  import { OpenedWorlds } from './opened-worlds.svelte';
  import OpenWorlds from './OpenWorlds.svelte';

  const props: { drafts: Drafts; draft: SavedFiles } = $props();
  const { drafts, draft } = untrack(() => props);

  const folders = $derived(lessonFoldersIn(draft.files));
  const mazes = $derived(courseMazesIn(draft.files));
  /** A lesson's id or a maze's path. A lesson's folder changes when it is moved. */
  let wanted = $state('');
  const picked = $derived.by(() => {
    const all = [...folders.map(lessonIdOf), ...mazes];
    return all.includes(wanted) ? wanted : all[0];
  });
  const folder = $derived(folders.find((each) => lessonIdOf(each) === picked));
  let dialog = $state.raw<{ kind: 'new'; maze?: NamedMaze } | { kind: 'built-in' } | null>(null);
  let tab = $state('Text');

  let builtIn = $state.raw<Lesson[]>([]);
  // Without them an included lesson is listed by its id, and its own page says what went wrong.
  loadBuiltIn().then(
    ({ lessons }) => (builtIn = lessons),
    () => {},
  );
  const titleOf = (each: string): string => lessonTitle(draft.files, each, builtIn);

  const worlds = new OpenedWorlds();
  setWorldTaker((files) => worlds.take(files));

  /** Where a maze editor is on view, it has taken the drop already. */
  function ondrop(event: DragEvent): void {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    void worlds.takeOnly(files);
  }

  function addMaze(): void {
    wanted = draft.freeName('mazes/maze', '.txt');
    draft.edit(wanted, BLANK_MAZE);
  }

  function move(from: number, to: number): void {
    wanted = picked!;
    draft.replace(moveLesson(draft.files, from, to));
  }

  function renameMaze(to: string): boolean {
    const renamed = draft.rename(picked!, to);
    if (renamed) wanted = to;
    return renamed;
  }
</script>

<svelte:window {ondrop} ondragover={allowFileDrop} />

<main class="forms">
  <h1 class="only-spoken">Studio</h1>
  <nav class="panel" aria-label="Course">
    <CourseMenu {drafts} {draft} />
    <div class="lists">
      <h2 class="caption">Lessons</h2>
      {#each folders as each, index (lessonIdOf(each))}
        <div>
          <button
            class="item"
            aria-pressed={each === folder}
            onclick={() => (wanted = lessonIdOf(each))}
          >
            {index + 1}. {titleOf(each)}
            {#if isIncluded(draft.files, each)}<small>built-in</small>{/if}
          </button>
          {#if each === folder && folders.length > 1}
            <IconButton
              label="Move up"
              icon={ArrowUp}
              disabled={index === 0}
              onclick={() => move(index, index - 1)}
            />
            <IconButton
              label="Move down"
              icon={ArrowDown}
              disabled={index === folders.length - 1}
              onclick={() => move(index, index + 1)}
            />
          {/if}
        </div>
      {/each}
      <AddButton label="New lesson" onclick={() => (dialog = { kind: 'new' })} />
      <AddButton label="Built-in lessons" onclick={() => (dialog = { kind: 'built-in' })} />
      <FileButton
        label="Karel or Reeborg worlds"
        multiple
        onfile={(file) => worlds.takeOnly([file])}
      />
      <h2 class="caption">Playground mazes</h2>
      {#each mazes as path (path)}
        <button class="item" aria-pressed={path === picked} onclick={() => (wanted = path)}>
          {path.slice('mazes/'.length)}
        </button>
      {/each}
      <AddButton label="New maze" onclick={addMaze} />
    </div>
  </nav>

  <div class="panel">
    <SaveNotices workspace={draft} download={() => downloadCourse(draft)} />
    {#key `${draft.generation} ${picked}`}
      {#if folder && isIncluded(draft.files, folder)}
        <IncludedLesson {draft} {folder} title={titleOf(folder)} />
      {:else if folder}
        <LessonEditor {draft} {folder} title={titleOf(folder)} bind:tab />
      {:else if picked}
        {const maze = $derived({ name: picked.slice('mazes/'.length), text: draft.files[picked]! })}
        <div class="sheet">
          <MazeFile
            path={picked}
            text={maze.text}
            onchange={(text) => draft.edit(picked, text)}
            onrename={renameMaze}
            ondelete={() => deletions.ofFiles(draft, picked, (path) => path === picked)}
          >
            <button
              class="button primary"
              disabled={tryReading(() => readMaze(maze.text)) instanceof Error}
              onclick={() => (dialog = { kind: 'new', maze })}
            >
              Make a lesson of it
            </button>
          </MazeFile>
        </div>
      {:else}
        <p class="note sheet">This course is empty. Add a lesson or a maze.</p>
      {/if}
    {/key}
  </div>

  {#if worlds.all.length + worlds.faults.length > 0}
    <OpenWorlds
      {draft}
      opened={worlds}
      {folder}
      onadded={(added) => ([wanted, tab] = [added, 'Mazes'])}
    />
  {/if}
  {#if dialog?.kind === 'new'}
    <NewLesson
      {draft}
      maze={dialog.maze}
      onadded={(id) => ([wanted, tab] = [id, 'Text'])}
      onclose={() => (dialog = null)}
    />
  {:else if dialog}
    <AddBuiltIn {draft} onadded={(id) => (wanted = id)} onclose={() => (dialog = null)} />
  {/if}
</main>

<style>
  .lists {
    /* Room to scroll the last button clear of the Undo notice. */
    padding: 0 8px 64px;
    overflow: auto;
  }
  .lists div {
    display: flex;
  }
  small {
    color: var(--muted);
    font-weight: 400;
    white-space: nowrap;
  }
  h2 {
    margin: 12px 4px 2px;
  }
  .lists > :global(.button) {
    margin: 4px;
  }
</style>
