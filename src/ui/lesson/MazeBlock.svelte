<script lang="ts">
  import type { Maze } from '../../maze/maze';
  import type { AbilityName } from '../../program/abilities';
  import { Playback } from '../maze-view/playback.svelte';
  import SmallMaze from './SmallMaze.svelte';

  const { maze, abilities }: { maze: Maze; abilities: AbilityName[] } = $props();
  const playback = $derived(new Playback(maze));
</script>

<SmallMaze {playback} {abilities} name="Picture of a maze" />
