<script lang="ts">
  import {
    addLesson,
    BLANK_MAZE,
    blankLesson,
    newLessonId,
    withShownMaze,
  } from '../../course/course-edits';
  import { lessonFoldersIn } from '../../course/course-source';
  import { isIncluded } from '../../course/included';
  import type { NamedMaze } from '../../course/lesson';
  import { under, type Files } from '../../course/lesson-source';
  import Dialog from '../Dialog.svelte';
  import Notice from '../Notice.svelte';
  import type { SavedFiles } from '../saving/saved-files.svelte';
  import { lessonTitle } from './course-files';
  import { exampleCourse } from './starting-points';

  interface Props {
    draft: SavedFiles;
    /** The maze that the lesson is made of, whatever it starts from. */
    maze?: NamedMaze;
    onadded: (id: string) => void;
    onclose: () => void;
  }
  const { draft, maze, onadded, onclose }: Props = $props();

  interface Model {
    title: string;
    files: Files;
  }

  const modelsIn = (course: Files): Model[] =>
    lessonFoldersIn(course)
      .filter((folder) => !isIncluded(course, folder))
      .map((folder) => ({
        title: lessonTitle(course, folder),
        files: under(course, `lessons/${folder}`),
      }));

  let title = $state('');
  let model = $state.raw<Model | null>(null);
  let fault = $state('');
  let examples = $state.raw<Model[]>([]);
  exampleCourse().then(
    (files) => (examples = modelsIn(files)),
    (error: Error) => (fault = error.message),
  );

  const own = $derived(modelsIn(draft.files));
  const groups = $derived({ 'A copy of your own': own, 'An example': examples });
  const usualTitle = $derived(model?.title ?? 'New lesson');

  function filesOfLesson(): Files {
    if (!model) return blankLesson(maze?.text ?? BLANK_MAZE);
    return maze ? withShownMaze(model.files, maze) : model.files;
  }

  function add(event: SubmitEvent): void {
    event.preventDefault();
    try {
      const name = title.trim() || usualTitle;
      const { files, id } = addLesson(draft.files, name, filesOfLesson(), newLessonId(name));
      draft.replace(files);
      onadded(id);
      onclose();
    } catch (error) {
      fault = `That lesson cannot be copied: ${(error as Error).message}`;
    }
  }
</script>

<Dialog title="New lesson" {onclose}>
  <form class="stack" onsubmit={add}>
    <!-- svelte-ignore a11y_autofocus -->
    <label class="labelled">
      Title <input class="field" autofocus placeholder={usualTitle} bind:value={title} />
    </label>
    <label class="labelled">
      Start from
      <select class="field" bind:value={model}>
        <option value={null}>A blank lesson</option>
        {#each Object.entries(groups).filter(([, models]) => models.length > 0) as [label, models] (label)}
          <optgroup {label}>
            {#each models as each, index (index)}<option value={each}>{each.title}</option>{/each}
          </optgroup>
        {/each}
      </select>
    </label>
    {#if model && maze}<p class="note">The copy gets your maze, {maze.name}, too.</p>{/if}
    {#if model && examples.includes(model)}
      <p class="note">
        Anyone can open an example and read its solution. Change the task before you grade with it.
      </p>
    {/if}
    {#if fault}<Notice>{fault}</Notice>{/if}
    <button class="button primary start">Add lesson</button>
  </form>
</Dialog>
