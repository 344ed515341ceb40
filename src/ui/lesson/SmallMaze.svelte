<script lang="ts">
  import type { AbilityName } from '../../program/abilities';
  import { extrasOf } from '../maze-view/extras';
  import type { Playback } from '../maze-view/playback.svelte';
  import ExplorableMaze from '../narration/ExplorableMaze.svelte';

  /** A maze that is as high as its shape needs, up to `--maze-height`. */
  const props: { playback: Playback; abilities: AbilityName[]; name: string } = $props();

  const { maze, scene, recording } = $derived(props.playback);
  const { bag, heading } = $derived(extrasOf(scene, props.abilities));
  /** In squares: with room for the numbers, and for the line below the maze. */
  const height = $derived(maze.height + (bag || heading || recording.game ? 1.2 : 0.5));
</script>

<div style:aspect-ratio="{maze.width + 0.5} / {height}" style:--rows={height}>
  <ExplorableMaze {...props} />
</div>

<style>
  div {
    display: flex;
    width: 100%;
    min-height: 90px;
    max-height: var(--maze-height, min(220px, var(--rows) * 44px));
  }
</style>
