<script lang="ts">
  import { COURSE_FILE } from '../../course/course-source';
  import { lessonIdOf, type Files } from '../../course/lesson-source';
  import FileButton from '../FileButton.svelte';
  import { allDrafts, builtInCourse, readCourseZip, titleIn } from '../studio/drafts.svelte';
  import type { GradingDesk } from './grading-desk.svelte';

  const { desk }: { desk: GradingDesk } = $props();

  let courses = $state.raw<Files[]>([]);
  void Promise.all([builtInCourse().catch(withoutBuiltIn), allDrafts()]).then(
    ([builtIn, drafts]) => {
      courses = [builtIn, ...drafts.map(({ files }) => files)].flat();
      if (!desk.course && !Array.isArray(builtIn)) desk.useCourse(builtIn);
    },
  );
  const choices = $derived([...new Set([...courses, ...(desk.course ? [desk.course.files] : [])])]);

  function withoutBuiltIn(): Files[] {
    desk.fault =
      'The built-in course is not on this site, or needs a network this once. Open a course zip, or pick a draft.';
    return [];
  }

  function choose(select: HTMLSelectElement): void {
    try {
      desk.useCourse(choices[Number(select.value)]!);
    } catch (error) {
      desk.fault = (error as Error).message;
      select.value = String(choices.indexOf(desk.course?.files ?? {}));
    }
  }

  function openCourse(file: File): void {
    desk.fault = '';
    readCourseZip(file)
      .then((files) => desk.useCourse(files))
      .catch((error: Error) => (desk.fault = `${file.name}: ${error.message}`));
  }

  function grade(event: SubmitEvent): void {
    event.preventDefault();
    void desk.grade();
  }
</script>

<form class="stack" onsubmit={grade}>
  <h1>Grade a class</h1>
  <h2 class="caption">1. The lesson</h2>
  <select
    class="field"
    aria-label="Course"
    value={choices.indexOf(desk.course?.files ?? {})}
    onchange={(event) => choose(event.currentTarget)}
  >
    {#each choices as files, index (files)}<option value={index}>
        {titleIn(COURSE_FILE, files[COURSE_FILE])}
      </option>{/each}
  </select>
  <select class="field" aria-label="Lesson" bind:value={desk.lessonId}>
    {#each desk.course?.lessonFolders ?? [] as folder (folder)}
      <option value={lessonIdOf(folder)}>
        {titleIn('lesson.md', desk.course?.files[`lessons/${folder}/lesson.md`])}
      </option>
    {/each}
  </select>
  <FileButton label="Open a course zip" accept=".zip" onfile={openCourse} />

  <h2 class="caption">2. The submissions</h2>
  <FileButton label="Open the download" accept=".zip" onfile={(file) => (desk.download = file)} />
  {#if desk.download}<p class="note">✓ {desk.download.name}</p>{/if}
  <div class="row">
    <label class="labelled">
      Late costs <input
        class="field"
        type="number"
        required
        min="0"
        max="100"
        bind:value={desk.latePenalty}
      />
    </label>
    <label class="labelled spacer" title="Canvas marks late work itself">
      Due, for Blackboard <input class="field" type="datetime-local" bind:value={desk.due} />
    </label>
  </div>

  <h2 class="caption">3. Your gradebook, if you like</h2>
  <FileButton label="Open a gradebook" accept=".csv,.txt" onfile={(file) => desk.take([file])} />
  {#if desk.gradebook}
    <p class="note">
      ✓ {desk.gradebook.name}
      <button type="button" class="button small" onclick={() => (desk.gradebook = null)}>
        Leave out
      </button>
    </p>
    <select class="field" aria-label="Column to fill" bind:value={desk.column}>
      <option value="">The column named like the lesson</option>
      {#each desk.gradebook.columns as name, index (index)}<option>{name}</option>{/each}
    </select>
  {/if}
  <button
    class="button primary"
    disabled={!desk.course || !desk.download || desk.progress !== null}
  >
    Grade
  </button>
</form>

<style>
  h1 {
    margin: 0;
    font-size: 20px;
  }
  h2,
  .primary {
    margin-top: 8px;
  }
  p {
    overflow-wrap: anywhere;
  }
  [type='datetime-local'] {
    width: 156px;
    min-width: 100%;
    padding: 0 4px;
    font-size: 12px;
  }
</style>
