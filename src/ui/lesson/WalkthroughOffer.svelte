<script lang="ts">
  import Play from '@lucide/svelte/icons/play';

  /** Above a lesson's text, since a tab alone is easy to overlook. */
  const { onclick }: { onclick: () => void } = $props();
</script>

<button class="button" {onclick}><Play />Watch the idea, step by step</button>

<style>
  button {
    width: 100%;
    margin-bottom: 10px;
    background: var(--accent-wash);
    color: var(--accent);
  }
</style>
