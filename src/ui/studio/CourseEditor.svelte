<script lang="ts">
  import { untrack } from 'svelte';
  import { BLANK_MAZE } from '../../course/course-edits';
  import { outlineOf } from '../../course/course-outline';
  import { courseMazesIn } from '../../course/course-source';
  import { isIncluded } from '../../course/included';
  import type { NamedMaze } from '../../course/lesson';
  import { addUnit, placeLesson } from '../../course/unit-edits';
  import { readUnits } from '../../course/unit-source';
  import { readMaze } from '../../maze/maze-text';
  import { tryReading } from '../../maze/try-reading';
  import FileButton from '../FileButton.svelte';
  import { setWorldTaker } from '../maze-editor/world-taker';
  import Notice from '../Notice.svelte';
  import type { SavedFiles } from '../saving/saved-files.svelte';
  import SaveNotices from '../saving/SaveNotices.svelte';
  import { allowFileDrop } from '../sharing/arrivals.svelte';
  import AddBuiltIn from './AddBuiltIn.svelte';
  import AddButton from './AddButton.svelte';
  import { courseSettingsIn, lessonTitle, unitKey } from './course-files';
  import CourseList from './CourseList.svelte';
  import CourseMenu from './CourseMenu.svelte';
  import { deletions } from './deletions.svelte';
  import { downloadCourse, type Drafts } from './drafts.svelte';
  import IncludedLesson from './IncludedLesson.svelte';
  import LessonEditor from './LessonEditor.svelte';
  import LessonPlace from './LessonPlace.svelte';
  import MazeFile from './MazeFile.svelte';
  import NewLesson from './NewLesson.svelte';
  import { OpenedWorlds } from './opened-worlds.svelte';
  import OpenWorlds from './OpenWorlds.svelte';
  import { builtInLessons } from './taught-names.svelte';
  import UnitEditor from './UnitEditor.svelte';

  const props: { drafts: Drafts; draft: SavedFiles } = $props();
  const { drafts, draft } = untrack(() => props);

  const outline = $derived(outlineOf(draft.files));
  const ids = $derived(outline.lessons.map(({ id }) => id));
  const mazes = $derived(courseMazesIn(draft.files));
  /** A lesson's id, a unit's key or a maze's path. A lesson's folder changes when it is moved. */
  let wanted = $state('');
  /** The key of the unit that was last open. It shows when one of its lessons has been deleted. */
  let lastUnit = $state('');
  const picked = $derived.by(() => {
    const all = [...ids, ...outline.units.map(({ id }) => unitKey(id)), ...mazes];
    return [wanted, lastUnit].find((key) => all.includes(key)) ?? all[0];
  });
  const pick = (key: string): string => (wanted = key);
  const lesson = $derived(outline.lessons.find(({ id }) => id === picked));
  const folder = $derived(lesson?.folder);
  const unit = $derived(outline.units.find(({ id }) => unitKey(id) === picked));
  const openUnit = $derived(unit ?? lesson?.unit);
  $effect(() => {
    if (picked === wanted) lastUnit = openUnit ? unitKey(openUnit.id) : '';
  });
  /** What is wrong between the units. One whose own file is faulty says so itself. */
  const fault = $derived.by(() => {
    if (outline.units.some((each) => each.fault)) return '';
    const read = tryReading(() => readUnits(draft.files, ids));
    return read instanceof Error ? read.message : '';
  });
  let dialog = $state.raw<
    { kind: 'new'; maze?: NamedMaze; unit?: string } | { kind: 'built-in' } | null
  >(null);
  let tab = $state('Text');

  // Without them an included lesson is listed by its id, and its own page says what went wrong.
  const builtIn = builtInLessons();
  const titleOf = (each: string): string => lessonTitle(draft.files, each, builtIn.all);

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

  function newUnit(): void {
    const { files, id } = addUnit(draft.files);
    draft.replace(files);
    wanted = unitKey(id);
  }

  /** A new lesson joins the unit that was on view. */
  function showNewLesson(id: string): void {
    if (dialog?.kind === 'new' && dialog.unit)
      draft.replace(placeLesson(draft.files, id, { unit: dialog.unit, path: 'core' }));
    [wanted, tab] = [id, 'Text'];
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
      <CourseList {draft} {outline} {picked} {openUnit} {titleOf} onpick={pick} />
      {#if fault}<Notice>{fault}</Notice>{/if}
      <AddButton
        label="New lesson"
        onclick={() => (dialog = { kind: 'new', unit: openUnit?.fault ? undefined : openUnit?.id })}
      />
      {#if courseSettingsIn(draft.files)}<AddButton label="New unit" onclick={newUnit} />{/if}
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
    {#if lesson && outline.units.length > 0}
      <LessonPlace {draft} {lesson} units={outline.units} onplace={() => pick(lesson.id)} />
    {/if}
    <!-- A unit's page is not made anew as its lessons move, so that it keeps the focus. -->
    {#key unit ? picked : `${draft.generation} ${picked}`}
      {#if folder && isIncluded(draft.files, folder)}
        <IncludedLesson {draft} {folder} title={titleOf(folder)} />
      {:else if folder}
        <LessonEditor {draft} {folder} title={titleOf(folder)} bind:tab />
      {:else if unit}
        <UnitEditor {draft} {outline} {unit} {titleOf} onpick={pick} />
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
    <NewLesson {draft} maze={dialog.maze} onadded={showNewLesson} onclose={() => (dialog = null)} />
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
  h2 {
    margin: 12px 4px 2px;
  }
  .lists > :global(.button) {
    margin: 4px;
  }
</style>
