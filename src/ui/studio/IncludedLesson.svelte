<script lang="ts">
  import { lessonIn } from '../../course/lesson';
  import Markdown from '../lesson/Markdown.svelte';
  import Notice from '../Notice.svelte';
  import type { SavedFiles } from '../saving/saved-files.svelte';
  import { scrollable } from '../scrollable';
  import { languagesForNewLesson, sourceOf } from './course-files';
  import LessonBar from './LessonBar.svelte';

  const { draft, folder, title }: { draft: SavedFiles; folder: string; title: string } = $props();

  const loading = $derived(sourceOf(draft.files).then((source) => source.included(folder)!));
</script>

<LessonBar {draft} {folder} {title} />
<section class="stack sheet" aria-label="Built-in lesson" {@attach scrollable}>
  <h2 class="lesson-title">{title}</h2>
  <p class="card note">
    This built-in lesson is included as it is. It is graded on the mazes that Check uses, and has no
    private ones. To change it or add some, run <code>dory init my-course</code> and open that folder
    here: it holds a full copy of every built-in lesson.
  </p>
  {#await loading then lesson}
    <div><Markdown text={lessonIn(lesson, languagesForNewLesson(draft.files)[0]!).text} /></div>
  {:catch error}
    <Notice>{error.message}</Notice>
  {/await}
</section>

<style>
  section > * {
    max-width: 720px;
  }
</style>
