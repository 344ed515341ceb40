<script lang="ts">
  import { isCodeFile } from '../../languages';
  import { byName, lessonIdOf } from '../../course/lesson-source';
  import { LESSON_FILE, type LessonDraft } from './lesson-draft.svelte';

  const { lesson }: { lesson: LessonDraft } = $props();

  const paths = $derived(
    [...new Set([LESSON_FILE, ...Object.keys(lesson.files).sort(byName)])].filter(
      (path) => isCodeFile(path) || /\.(md|txt)$/i.test(path),
    ),
  );
  let path = $state(LESSON_FILE);
</script>

<div class="stack spacer">
  <div class="row">
    <select class="field" aria-label="File" bind:value={path}>
      {#each paths as each (each)}<option>{each}</option>{/each}
    </select>
    <p class="note">
      The lesson as the dory command sees it, under the id <code>{lessonIdOf(lesson.folder)}</code>.
      A walk-through is written here, in lesson.md.
    </p>
  </div>
  <textarea
    class="field spacer"
    aria-label="Text of {path}"
    spellcheck="false"
    value={lesson.files[path] ?? ''}
    oninput={(event) => lesson.edit(path, event.currentTarget.value)}></textarea>
</div>
