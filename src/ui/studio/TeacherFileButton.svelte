<script lang="ts">
  import { teacherFile, type TeacherRole } from '../../course/teacher-code';
  import AddButton from './AddButton.svelte';
  import { editedLesson } from './lesson-draft.svelte';
  import { TEACHER_TEMPLATES } from './teacher-templates';

  /** Opens the file under Code, and first makes it if need be. */
  const { role, onlyToAdd }: { role: TeacherRole; onlyToAdd?: boolean } = $props();
  const lesson = editedLesson();
  const inUse = $derived(lesson.teacherFile(role));
  const own = $derived(teacherFile(role, { language: lesson.language.id }));
  /** Each language may have its own check, but one generator serves them all. */
  const canAdd = $derived(!inUse || (role === 'check' && inUse !== own));

  function add(): void {
    lesson.edit(own, TEACHER_TEMPLATES[lesson.language.id][role]);
    lesson.showCode(own);
  }
</script>

{#if inUse && !onlyToAdd}
  <button class="button small start" onclick={() => lesson.showCode(inUse)}>Edit {inUse}</button>
{:else if canAdd}
  <AddButton
    label={inUse ? `A ${role} in ${lesson.language.name}` : `Your own ${role}`}
    onclick={add}
  />
{/if}
