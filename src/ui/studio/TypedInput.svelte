<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import IconButton from '../IconButton.svelte';
  import { editedLesson } from './lesson-draft.svelte';
  import ListField from './ListField.svelte';

  /** Each list of lines is tried on each maze. */
  let { input = $bindable() }: { input: string[][] } = $props();
  const lesson = editedLesson();
</script>

{#key input.length}
  {#each input.keys() as index (index)}
    <div class="row">
      <ListField
        label="Input typed at {lesson.language.id === 'python'
          ? 'input'
          : 'prompt'}(), with commas between"
        placeholder="nothing"
        bind:items={input[index]!}
      />
      {#if input.length > 1}<IconButton
          label="Delete this input"
          icon={Trash}
          onclick={() => lesson.delete('The typed input', () => input.splice(index, 1))}
        />{/if}
      {#if index === input.length - 1}<IconButton
          label="Try other input too"
          icon={Plus}
          onclick={() => input.push([])}
        />{/if}
    </div>
  {/each}
{/key}
