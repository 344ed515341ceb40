<script lang="ts">
  import { scores } from './scores';
  import Notice from '../Notice.svelte';

  /** `results` is whatever was last read or written, so that the store is asked again. */
  const { results }: { results: unknown } = $props();
</script>

{#if results && scores.isUnsaved}
  <Notice>This browser is not saving results, so they last only until the page is closed.</Notice>
{/if}
