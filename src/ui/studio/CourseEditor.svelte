<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Plus from '@lucide/svelte/icons/plus';
  import { untrack } from 'svelte';
  import { BLANK_MAZE, moveLesson } from '../../course/course-edits';
  import { courseMazesIn, lessonFoldersIn } from '../../course/course-source';
  import { lessonIdOf } from '../../course/lesson-source';
  import IconButton from '../IconButton.svelte';
  import type { SavedFiles } from '../saving/saved-files.svelte';
  import SaveNotices from '../saving/SaveNotices.svelte';
  import CourseMenu from './CourseMenu.svelte';
  import { downloadCourse, titleIn, type Drafts } from './drafts.svelte';
  import LessonEditor from './LessonEditor.svelte';
  import MazeFile from './MazeFile.svelte';
  import NewLesson from './NewLesson.svelte';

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
  /** The maze that a new lesson starts with, while its dialog is open. */
  let newLessonMaze = $state<string | null>(null);
  let tab = $state('Text');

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
            {index + 1}. {titleIn('lesson.md', draft.files[`lessons/${each}/lesson.md`])}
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
      <button class="button small" onclick={() => (newLessonMaze = BLANK_MAZE)}>
        <Plus />New lesson
      </button>
      <h2 class="caption">Playground mazes</h2>
      {#each mazes as path (path)}
        <div>
          <button class="item" aria-pressed={path === picked} onclick={() => (wanted = path)}>
            {path.slice('mazes/'.length)}
          </button>
        </div>
      {/each}
      <button class="button small" onclick={addMaze}><Plus />New maze</button>
    </div>
  </nav>

  <div class="panel">
    <SaveNotices workspace={draft} download={() => downloadCourse(draft)} />
    {#key `${draft.generation} ${picked}`}
      {#if folder}
        <LessonEditor {draft} {folder} bind:tab />
      {:else if picked}
        <div class="maze">
          <MazeFile
            path={picked}
            text={draft.files[picked]!}
            onchange={(text) => draft.edit(picked, text)}
            onrename={renameMaze}
            ondelete={() => draft.remove((path) => path === picked, `${picked} is deleted.`)}
          >
            <button class="button primary" onclick={() => (newLessonMaze = draft.files[picked]!)}>
              Make a lesson of it
            </button>
          </MazeFile>
        </div>
      {:else}
        <p class="note maze">This course is empty. Add a lesson or a maze.</p>
      {/if}
    {/key}
  </div>

  {#if newLessonMaze !== null}
    <NewLesson
      {draft}
      maze={newLessonMaze}
      onadded={(id) => ([wanted, tab] = [id, 'Text'])}
      onclose={() => (newLessonMaze = null)}
    />
  {/if}
</main>

<style>
  .lists {
    padding: 0 8px 12px;
    overflow: auto;
  }
  .lists div {
    display: flex;
  }
  h2 {
    margin: 12px 4px 2px;
  }
  .lists > .button {
    margin: 4px;
  }
  .maze {
    display: flex;
    flex: 1;
    padding: 10px 12px;
    overflow: auto;
  }
</style>
