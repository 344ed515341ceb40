<script lang="ts">
  import { isCodeFile } from '../../languages';
  import { languageWithId } from '../../course/lesson';
  import { byName, lessonIdOf, walkthroughFile } from '../../course/lesson-source';
  import { joinLessonText, splitLessonText, withSetting } from '../../course/lesson-text';
  import AddButton from './AddButton.svelte';
  import { LESSON_FILE, type LessonDraft } from './lesson-draft.svelte';

  const { lesson }: { lesson: LessonDraft } = $props();

  const walkthrough = $derived(lesson.form?.settings.walkthrough);
  /** Each is made when something is typed in it. */
  const programs = $derived(
    walkthrough ? lesson.languages.map(languageWithId).map(walkthroughFile) : [],
  );
  const paths = $derived(
    [...new Set([LESSON_FILE, ...[...Object.keys(lesson.files), ...programs].sort(byName)])].filter(
      (path) => isCodeFile(path) || /\.(md|txt)$/i.test(path),
    ),
  );
  let path = $state(LESSON_FILE);

  function addWalkthrough(): void {
    const parts = splitLessonText(lesson.files[LESSON_FILE]!);
    const steps = [{ say: 'Dory starts here.' }, { say: 'She swims to Nemo.', moves: 'RR' }];
    const frontMatter = withSetting(parts.frontMatter, 'walkthrough', { maze: 'D.N\n', steps });
    lesson.edit(LESSON_FILE, joinLessonText({ ...parts, frontMatter }));
    path = LESSON_FILE;
  }
</script>

<div class="stack spacer">
  <div class="row">
    <select class="field" aria-label="File" bind:value={path}>
      {#each paths as each (each)}<option>{each}</option>{/each}
    </select>
    <p class="note">
      The lesson as the dory command sees it, under the id <code>{lessonIdOf(lesson.folder)}</code>.
      {#if walkthrough}
        The walk-through's steps are in lesson.md. The program to show beside them goes in {programs.join(
          ' and ',
        )}, which learners see.
      {/if}
    </p>
    {#if lesson.form && !walkthrough}<AddButton
        label="Add a walk-through"
        onclick={addWalkthrough}
      />{/if}
  </div>
  <textarea
    class="field spacer"
    aria-label="Text of {path}"
    spellcheck="false"
    value={lesson.files[path] ?? ''}
    oninput={(event) => lesson.edit(path, event.currentTarget.value)}></textarea>
</div>
