<script lang="ts">
  import { teacherCodeIn } from '../../course/teacher-code';
  import { mazesFromCode } from '../../course/teacher-generator';
  import StillMaze from '../maze-view/StillMaze.svelte';
  import { editedLesson } from './lesson-draft.svelte';
  import { preview } from './preview.svelte';

  const { seed }: { seed: number } = $props();
  const lesson = editedLesson();

  const SAMPLES = 4;
  const code = $derived(teacherCodeIn(lesson.files, 'generator'));
  const text = $derived(code?.text ?? '');
  const language = $derived(code ? code.language : lesson.language.id);
  const samples = preview(() => mazesFromCode.bind(null, { text, language }, seed, SAMPLES));
</script>

<div class="samples">
  {#each samples.value ?? [] as maze, index (index)}
    <StillMaze {maze} name="Sample" abilities={lesson.form?.settings.abilities} />
  {:else}
    <p class="note">
      {samples.value === null ? 'The generator gives no mazes yet.' : 'Making samples…'}
    </p>
  {/each}
</div>

<style>
  p {
    margin: auto;
  }
</style>
