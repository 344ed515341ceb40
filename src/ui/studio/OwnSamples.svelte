<script lang="ts">
  import { TEACHER_FILES } from '../../course/teacher-code';
  import { mazesFromCode } from '../../course/teacher-generator';
  import StillMaze from '../maze-view/StillMaze.svelte';
  import { editedLesson } from './lesson-draft.svelte';
  import { preview } from './preview.svelte';

  const { seed }: { seed: number } = $props();
  const lesson = editedLesson();

  const SAMPLES = 4;
  const text = $derived(lesson.files[TEACHER_FILES.generator] ?? '');
  const samples = preview(() => mazesFromCode.bind(null, { text }, seed, SAMPLES));
</script>

<div class="samples">
  {#each samples.value ?? [] as maze, index (index)}
    <StillMaze {maze} name="Sample" abilities={lesson.form?.settings.abilities} />
  {:else}
    <p class="note">
      {samples.value === null ? 'generate.ts gives no mazes yet.' : 'Making samples…'}
    </p>
  {/each}
</div>

<style>
  p {
    margin: auto;
  }
</style>
