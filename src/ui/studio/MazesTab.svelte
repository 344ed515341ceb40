<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { BLANK_MAZE } from '../../course/course-edits';
  import { mazePathsIn } from '../../course/lesson-source';
  import { freeMazePath, partnerOf } from '../../course/maze-paths';
  import { goalsIn, type Settings } from '../../course/settings';
  import { worldAspectsIn } from '../../course/target';
  import { OWN_MAZES } from '../../course/teacher-generator';
  import { isPrivate } from '../../course/test-mazes';
  import { LOST_FILE } from '../../course/world-lesson';
  import { InputError } from '../../maze/input-error';
  import { readMaze } from '../../maze/maze-text';
  import { tryReading } from '../../maze/try-reading';
  import IconButton from '../IconButton.svelte';
  import MazeEditor from '../maze-editor/MazeEditor.svelte';
  import StillMaze from '../maze-view/StillMaze.svelte';
  import Notice from '../Notice.svelte';
  import Generators from './Generators.svelte';
  import type { LessonDraft } from './lesson-draft.svelte';
  import MazeFile from './MazeFile.svelte';
  import MazeTarget from './MazeTarget.svelte';
  import OwnSamples from './OwnSamples.svelte';
  import TeacherFileButton from './TeacherFileButton.svelte';

  let { lesson, settings = $bindable() }: { lesson: LessonDraft; settings: Settings } = $props();

  const FOLDERS = {
    mazes: 'Shown: learners see it',
    hidden: 'Hidden: Check tries it',
    private: 'Private: only for grading',
  };
  const GENERATED = 'generated';

  const paths = $derived(mazePathsIn(lesson.files, settings));
  /** A prediction is about one shown maze. Others are listed, so that they can be moved or deleted. */
  const isPredict = $derived(settings.kind === 'predict');
  const inFolder = (folder: string): string[] => paths.filter((it) => it.startsWith(`${folder}/`));
  const folders = $derived(
    Object.entries(FOLDERS).filter(
      ([it]) => !isPredict || it === 'mazes' || inFolder(it).length > 0,
    ),
  );
  const lost = $derived(LOST_FILE in lesson.files ? LOST_FILE : null);
  let wanted = $state('');
  const picked = $derived(
    wanted === GENERATED || wanted === lost || paths.includes(wanted)
      ? wanted
      : (inFolder('mazes')[0] ?? GENERATED),
  );
  const match = $derived(
    isPredict ? [] : worldAspectsIn(goalsIn(settings).flatMap((goal) => goal.match)),
  );
  /** The target's path, while that is drawn in place of the picked maze. */
  let drawnTarget = $derived.by((): string | null => (void picked, null));

  /** A copy of the maze on view, since a variation is quicker to draw than a new one. */
  function add(folder: string): void {
    const wouldLeak = isPrivate(picked) && folder !== 'private';
    const text = (!wouldLeak && paths.includes(picked) && lesson.files[picked]) || BLANK_MAZE;
    let number = 1;
    while (paths.some((path) => path.endsWith(`/maze ${number}.txt`))) number++;
    wanted = freeMazePath(lesson.files, folder, `maze ${number}`);
    lesson.edit(wanted, text);
  }

  function refusalOf(to: string): string | undefined {
    const own = [picked, lesson.targetOf(picked)];
    const partner = partnerOf(
      to,
      Object.keys(lesson.files).filter((path) => !own.includes(path)),
    );
    return partner && `With ${partner}, that name would make one maze the target of the other.`;
  }

  function rename(to: string): boolean {
    const renamed = lesson.rename(picked, to);
    if (renamed) wanted = to;
    return renamed;
  }
</script>

{#snippet target()}
  <MazeTarget
    path={picked}
    {settings}
    {match}
    onedit={() => (drawnTarget = lesson.targetOf(picked))}
  />
{/snippet}

{#snippet start()}
  {const maze = $derived(tryReading(() => readMaze(lesson.files[picked]!)))}
  <section class="card beside" aria-label="Start">
    <h3 class="caption">Start</h3>
    {#if !(maze instanceof InputError)}<StillMaze
        {maze}
        abilities={settings.abilities}
        name="Start"
      />{/if}
  </section>
{/snippet}

<div class="side-column">
  {#each folders as [folder, label] (folder)}
    {const kind = $derived(label.split(':')[0]!)}
    <div class="heading" title={label}>
      <h2 class="caption spacer">{kind}</h2>
      {#if !isPredict || paths.length === 0}<IconButton
          label="Add a {kind.toLowerCase()} maze"
          icon={Plus}
          onclick={() => add(folder)}
        />{/if}
    </div>
    {#each inFolder(folder) as path (path)}
      <button class="item" aria-pressed={path === picked} onclick={() => (wanted = path)}>
        {path.slice(folder.length + 1)}
      </button>
    {/each}
  {/each}
  {#if !isPredict}
    <h2 class="caption generated">From a seed</h2>
    <button class="item" aria-pressed={picked === GENERATED} onclick={() => (wanted = GENERATED)}>
      Generated mazes
    </button>
  {/if}
  {#if lost}
    <button class="item on-warn" aria-pressed={picked === lost} onclick={() => (wanted = lost)}>
      Not taken over from your files
    </button>
  {/if}
</div>

<div class="main-column">
  {#if picked === lost}
    <div class="stack spacer">
      {#each lesson.files[lost]!.trim().split('\n') as line, index (index)}
        <Notice>{line.replace(/^- /, '')}</Notice>
      {/each}
      <button class="button small start" onclick={() => lesson.deleteFile(LOST_FILE)}>
        Delete these notes
      </button>
    </div>
  {:else if drawnTarget}
    <div class="stack spacer">
      <div class="row">
        <b>The target of {picked}</b>
        <span class="note spacer">
          It counts in: {match.join(', ')}. The solution must meet it.
        </span>
        <button class="button primary" onclick={() => (drawnTarget = null)}>
          Back to the maze
        </button>
      </div>
      <MazeEditor
        name={drawnTarget.split('/')[1]!}
        text={lesson.files[drawnTarget]!}
        onchange={(text) => lesson.edit(drawnTarget!, text)}
        shareable={false}
        beside={start}
      />
    </div>
  {:else if picked !== GENERATED}
    {#key picked}
      <MazeFile
        path={picked}
        text={lesson.files[picked]!}
        folders={FOLDERS}
        onchange={(text) => lesson.edit(picked, text)}
        onrename={rename}
        {refusalOf}
        beside={match.length > 0 ? target : undefined}
        ondelete={() => lesson.deleteFile(picked)}
      />
    {/key}
  {:else if isPredict}
    <p class="note">
      A prediction has one shown maze. A question about what is printed needs none.
    </p>
  {:else if settings.rubric}
    <p class="note">
      This lesson has a rubric, so each generator belongs to one of its items. They are under Goal.
    </p>
  {:else}
    <div class="stack spacer">
      {#if paths.length === 0 && settings.goal.calls}<p>
          This lesson has no maze, and needs none: it is judged by its calls, under Goal.
        </p>{/if}
      <p class="note">
        Generated mazes are hidden from learners. They keep a fixed route from passing.
      </p>
      <Generators bind:generators={settings.generate} seed={settings.seed} />
      {#if lesson.teacherFile('generator') && !settings.generate.some(({ kind }) => kind === 'own')}
        <div class="card">
          <p class="note">
            Your own {lesson.teacherFile('generator')} makes {OWN_MAZES} mazes, such as these.
          </p>
          <OwnSamples seed={settings.seed} />
        </div>
      {/if}
      <TeacherFileButton role="generator" />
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
