<script lang="ts">
  import { addLesson, newLessonId } from '../../course/course-edits';
  import { lessonFoldersIn } from '../../course/course-source';
  import { isIncluded } from '../../course/included';
  import { lessonIdOf, under, type Files } from '../../course/lesson-source';
  import { freeMazePath } from '../../course/maze-paths';
  import {
    lessonOfWorlds,
    pairWorlds,
    stemOf,
    titleOfWorld,
    withWorld,
    type World,
  } from '../../course/world-lesson';
  import { writeMaze } from '../../maze/maze-text';
  import Dialog from '../Dialog.svelte';
  import StillMaze from '../maze-view/StillMaze.svelte';
  import Notice from '../Notice.svelte';
  import type { SavedFiles } from '../saving/saved-files.svelte';
  import { languagesForNewLesson, lessonTitle } from './course-files';
  import { deletions } from './deletions.svelte';
  import type { OpenedWorlds } from './opened-worlds.svelte';

  interface Props {
    draft: SavedFiles;
    opened: OpenedWorlds;
    /** Of the lesson on view. */
    folder?: string;
    /** With a lesson's id or a maze's path. */
    onadded: (wanted: string) => void;
  }
  const { draft, opened, folder, onadded }: Props = $props();

  const own = $derived(lessonFoldersIn(draft.files).filter((it) => !isIncluded(draft.files, it)));
  const { worlds, faults } = $derived(pairWorlds(opened.all, draft.files, own, folder));
  const starts = $derived(worlds.filter(({ home }) => !home));
  let fault = $state('');

  function withWorldIn(course: Files, lesson: string, world: World): Files {
    const files = Object.entries(withWorld(under(course, `lessons/${lesson}`), world));
    const placed = files.map(([path, text]) => [`lessons/${lesson}/${path}`, text]);
    return { ...course, ...Object.fromEntries(placed) };
  }

  /** Puts end worlds in their lessons, and with `into` the others too. Then `andThen` may add more. */
  function finish(into?: string, andThen?: () => string): void {
    const placed = worlds.filter(({ home }) => home ?? into);
    const lessonOf = ({ home }: World): string => home?.folder ?? into!;
    let files = draft.files;
    try {
      for (const world of placed) files = withWorldIn(files, lessonOf(world), world);
    } catch (error) {
      fault = `Mend that lesson's settings first: ${(error as Error).message}`;
      return;
    }
    const [first] = placed;
    const what = placed.length === 1 ? first!.name : `Each of ${placed.length} worlds`;
    if (first) deletions.from(draft, what, () => draft.replace(files), 'added');
    onadded(andThen?.() ?? lessonIdOf(lessonOf(first!)));
    opened.clear();
  }

  function makeLessons(groups: World[][]): void {
    finish(undefined, () => {
      let files = draft.files;
      const ids = groups.map((group) => {
        const title = titleOfWorld(group[0]!);
        const added = addLesson(
          files,
          title,
          lessonOfWorlds(group, languagesForNewLesson(files)),
          newLessonId(title),
        );
        files = added.files;
        return added.id;
      });
      draft.replace(files);
      return ids[0]!;
    });
  }

  function addToPlayground(): string {
    const paths = starts.map(({ name, maze }) => {
      const path = freeMazePath(draft.files, 'mazes', stemOf(name));
      draft.edit(path, writeMaze(maze));
      return path;
    });
    return paths[0]!;
  }
</script>

<Dialog title="Karel and Reeborg worlds" onclose={() => opened.clear()}>
  {#each [...opened.faults, ...faults] as each, index (index)}<Notice>{each}</Notice>{/each}
  {#each worlds as { name, maze, target, match, generator, lost, home } (name)}
    <section class="card" aria-label={name}>
      <b>{name}</b>
      <p class="note">
        {#if home}It becomes the target of {home.path} in “{lessonTitle(draft.files, home.folder)}”.
        {:else if target}Its start, and its target.
        {:else}It has no target of its own. Your solution gives one, or a Karel world's _end.w.{/if}
        {#if generator}Its random parts become generated mazes.{/if}
      </p>
      <div class="pictures">
        <StillMaze {maze} name="Start" abilities={['forward']} />
        {#if target}<StillMaze maze={target} {match} name="Target" />{/if}
      </div>
      {#each lost as sentence, index (index)}<Notice>{sentence}</Notice>{/each}
    </section>
  {/each}
  {#if fault}<Notice>{fault}</Notice>{/if}
  <div class="row choices">
    {#if starts.length > 0}
      <button class="button primary" onclick={() => makeLessons([starts])}>
        {starts.length > 1 ? 'Make one lesson of all' : 'Make a lesson'}
      </button>
      {#if starts.length > 1}
        <button class="button" onclick={() => makeLessons(starts.map((world) => [world]))}>
          Make a lesson of each
        </button>
      {/if}
      {#if folder && own.includes(folder)}
        <button class="button" onclick={() => finish(folder)}>Add to the open lesson</button>
      {:else}
        <button class="button" onclick={() => finish(undefined, addToPlayground)}>
          Playground only, with no goal
        </button>
      {/if}
    {:else if worlds.length > 0}
      <button class="button primary" onclick={() => finish()}>Use as the target</button>
    {/if}
  </div>
</Dialog>

<style>
  p {
    margin: 0;
  }
  .pictures {
    display: flex;
    height: 220px;
  }
  /* In view however many worlds there are. The offset is the dialog's padding. */
  .choices {
    position: sticky;
    bottom: -16px;
    margin-bottom: -16px;
    padding: 8px 0 16px;
    background: var(--panel);
  }
</style>
