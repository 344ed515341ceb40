<script lang="ts">
  import { untrack } from 'svelte';
  import type { Playback } from '../maze-view/playback.svelte';
  import { describeLastMove } from './narrate';

  const { playback }: { playback: Playback } = $props();

  /** About as long as one announcement takes to speak. */
  const SPEAKING_MS = 2500;
  let spoken = $state('');
  let spokenAt = -Infinity;

  // Each move is told when stepping. In play, only as many are as can be heard, and the last.
  $effect(() => {
    const { beat, playing } = playback;
    if (beat > 0 && playing && performance.now() - spokenAt < SPEAKING_MS) return;
    spokenAt = beat > 0 ? performance.now() : -Infinity;
    spoken =
      beat > 0
        ? untrack(() => `${describeLastMove(playback.scene)} ${playback.scene.status}`.trim())
        : '';
  });
</script>

<p class="only-spoken" aria-live="polite" aria-atomic="true">{spoken}</p>
