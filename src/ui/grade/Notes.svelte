<script lang="ts">
  import type { TeacherNote } from '../../grading/submission';

  const { notes }: { notes: TeacherNote[] } = $props();
</script>

{#if notes.length > 0}
  <ul class="plain">
    {#each notes as { text, needsAction }, index (index)}
      <li class={needsAction ? 'on-warn' : 'muted'}>{text}</li>
    {/each}
  </ul>
{/if}

<style>
  li {
    margin-top: 4px;
    font-size: 13px;
    overflow-wrap: anywhere;
  }
  .on-warn {
    padding: 4px 8px;
    border-radius: 7px;
  }
</style>
