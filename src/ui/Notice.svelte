<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div role="alert">{@render children()}</div>

<style>
  div {
    flex: none;
    margin: 4px 8px;
    padding: 6px 10px;
    border-radius: 7px;
    background: var(--warn-wash);
    color: var(--warn);
    font-size: 14px;
    overflow-wrap: anywhere;
  }
</style>
