<script lang="ts">
  import { untrack, type ComponentProps } from 'svelte';
  import type { Maze } from '../../maze/maze';
  import MazeCanvas from './MazeCanvas.svelte';
  import { Playback } from './playback.svelte';

  const { maze, ...rest }: { maze: Maze } & Omit<ComponentProps<typeof MazeCanvas>, 'playback'> =
    $props();

  const playback = new Playback(untrack(() => maze));
  $effect.pre(() => {
    playback.maze = maze;
  });
</script>

<MazeCanvas {playback} {...rest} />
