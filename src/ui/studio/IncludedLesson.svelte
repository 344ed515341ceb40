<script lang="ts">
  import { lessonIn } from '../../course/lesson';
  import Notice from '../Notice.svelte';
  import type { SavedFiles } from '../saving/saved-files.svelte';
  import { scrollable } from '../scrollable';
  import { languagesForNewLesson, sourceOf } from './course-files';
  import IncludedText from './IncludedText.svelte';
  import LessonBar from './LessonBar.svelte';
  import { adviceOnOrder } from './proving';
  import { builtInLessons } from './taught-names.svelte';

  const { draft, folder, title }: { draft: SavedFiles; folder: string; title: string } = $props();

  const loading = $derived(sourceOf(draft.files).then((source) => source.included(folder)!));
  const { teacherOf } = builtInLessons();
</script>

<LessonBar {draft} {folder} {title} />
<section class="stack sheet" aria-label="Built-in lesson" {@attach scrollable}>
  <h2 class="lesson-title">{title}</h2>
  <p class="card note">
    This built-in lesson is included as it is. It is graded on the mazes that Check uses, and has no
    private ones. To change it or add some, run <code>dory init my-course</code> and open that folder
    here: it holds a full copy of every built-in lesson.
  </p>
  {#await adviceOnOrder(draft.files, folder) then { untaught }}
    {#if untaught.length > 0}
      <div class="card note">
        It uses things that no core lesson before it teaches in your course. That is fine if your
        class knows them.
        <ul>
          {#each untaught as name (name)}
            <li>
              <b>{name}</b>{#if teacherOf(name)}, from the built-in lesson "{teacherOf(name)}"{/if}
            </li>
          {/each}
        </ul>
      </div>
    {/if}
  {/await}
  {#await loading then lesson}
    <IncludedText lesson={lessonIn(lesson, languagesForNewLesson(draft.files)[0]!)} />
  {:catch error}
    <Notice>{error.message}</Notice>
  {/await}
</section>

<style>
  ul {
    margin: 4px 0 0;
    padding-left: 1.4em;
  }
  section > * {
    max-width: 720px;
  }
</style>
