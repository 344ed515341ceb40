<script lang="ts">
  import { TEACHER_FILES } from '../../course/teacher-code';
  import AddButton from './AddButton.svelte';
  import { editedLesson } from './lesson-draft.svelte';
  import { TEACHER_TEMPLATES, type TeacherRole } from './teacher-templates';

  /** Opens the file under Code, and first makes it if need be. */
  const { role }: { role: TeacherRole } = $props();
  const lesson = editedLesson();
  const path = $derived(TEACHER_FILES[role]);

  function add(): void {
    lesson.edit(path, TEACHER_TEMPLATES[role]);
    lesson.showCode(path);
  }
</script>

{#if Object.hasOwn(lesson.files, path)}
  <button class="button small start" onclick={() => lesson.showCode(path)}>Edit {path}</button>
{:else}
  <AddButton label="Your own {role}" onclick={add} />
{/if}
