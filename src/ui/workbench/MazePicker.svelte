<script lang="ts">
  import type { Session } from './session.svelte';

  const { session }: { session: Session } = $props();
</script>

<select
  class="field"
  aria-label="Maze"
  translate="no"
  value={session.shelf.picked.name}
  onchange={(event) => session.pick(event.currentTarget.value)}
>
  {#each session.shelf.choices as { name } (name)}<option value={name}>{name}</option>{/each}
</select>

<style>
  select {
    flex: 20 1 90px;
    max-width: 230px;
  }
</style>
