<script lang="ts">
  import { loadCompiler } from '../../browser/compiler';
  import { siteCourse } from '../site-course';
  import CourseEditor from './CourseEditor.svelte';
  import { Drafts } from './drafts.svelte';
  import UndoBar from './UndoBar.svelte';
  import '../forms.css';

  const drafts = new Drafts();
  void drafts.open();
  // A failure shows when a lesson is checked, and the compiler fails again.
  siteCourse.then(({ language }) => loadCompiler(language.mainFile)).catch(() => {});
</script>

<svelte:head><title>Studio · Dory's Maze</title></svelte:head>

{#if drafts.current}
  {#key drafts.current}<CourseEditor {drafts} draft={drafts.current} />{/key}
  <UndoBar {drafts} />
{/if}
