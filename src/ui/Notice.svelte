<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div class="on-warn" role="alert">{@render children()}</div>

<style>
  div {
    flex: none;
    margin: 4px 8px;
    padding: 6px 10px;
    border-radius: 7px;
    font-size: 14px;
    overflow-wrap: anywhere;
  }
</style>
