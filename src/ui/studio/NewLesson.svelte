<script lang="ts">
  import { addLesson, blankLesson } from '../../course/course-edits';
  import { lessonFoldersIn } from '../../course/course-source';
  import { under, type Files } from '../../course/lesson-source';
  import Dialog from '../Dialog.svelte';
  import Notice from '../Notice.svelte';
  import type { SavedFiles } from '../saving/saved-files.svelte';
  import { builtInCourse, titleIn } from './drafts.svelte';

  interface Props {
    draft: SavedFiles;
    maze: string;
    onadded: (id: string) => void;
    onclose: () => void;
  }
  const { draft, maze, onadded, onclose }: Props = $props();

  let title = $state('');
  let model = $state.raw<Files | null>(null);
  let fault = $state('');
  let builtIn = $state.raw<Files>({});
  builtInCourse().then(
    (files) => (builtIn = files),
    (error: Error) => (fault = error.message),
  );

  const lessonsIn = (course: Files): Files[] =>
    lessonFoldersIn(course).map((folder) => under(course, `lessons/${folder}`));
  const groups = $derived({
    'A copy of your own': lessonsIn(draft.files),
    'A copy of a built-in lesson': lessonsIn(builtIn),
  });
  const modelTitle = $derived(model ? titleIn('lesson.md', model['lesson.md']) : 'New lesson');

  function add(event: SubmitEvent): void {
    event.preventDefault();
    try {
      const { files, id } = addLesson(
        draft.files,
        title.trim() || modelTitle,
        model ?? blankLesson(maze),
      );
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
      Title <input class="field" autofocus placeholder={modelTitle} bind:value={title} />
    </label>
    <label class="labelled">
      Start from
      <select class="field" bind:value={model}>
        <option value={null}>A blank lesson</option>
        {#each Object.entries(groups).filter(([, lessons]) => lessons.length > 0) as [label, lessons] (label)}
          <optgroup {label}>
            {#each lessons as files, index (index)}<option value={files}>
                {titleIn('lesson.md', files['lesson.md'])}
              </option>{/each}
          </optgroup>
        {/each}
      </select>
    </label>
    {#if fault}<Notice>{fault}</Notice>{/if}
    <button class="button primary start">Add lesson</button>
  </form>
</Dialog>
