<script lang="ts">
  import { languageWithId } from '../../course/lesson';
  import { editedLesson } from './lesson-draft.svelte';

  const lesson = editedLesson();
</script>

{#if lesson.languages.length > 1}
  <select
    class="field"
    aria-label="Language on view"
    bind:value={() => lesson.language.id, (id) => (lesson.wantedLanguage = id)}
  >
    {#each lesson.languages as id (id)}<option value={id}>{languageWithId(id).name}</option>{/each}
  </select>
{/if}
