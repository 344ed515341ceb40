<script lang="ts">
  import { untrack } from 'svelte';
  import type { Target } from '../../course/lesson';
  import type { WorldAspect } from '../../course/target';
  import type { Square } from '../../maze/maze';
  import { readMaze } from '../../maze/maze-text';
  import { Playback } from '../maze-view/playback.svelte';
  import { View } from '../maze-view/view.svelte';
  import ZoomButtons from '../maze-view/ZoomButtons.svelte';
  import ExplorableMaze from '../narration/ExplorableMaze.svelte';

  const { target, differing }: { target: Target; differing?: Square[] } = $props();

  const WORDS: Record<WorldAspect, string> = {
    shells: 'shells',
    paint: 'paint',
    walls: 'walls',
    position: 'where Dory ends',
    facing: 'her heading',
  };
  const maze = $derived(readMaze(target.text));
  const playback = new Playback(untrack(() => maze));
  const view = new View(playback);
  $effect.pre(() => {
    playback.maze = maze;
  });
</script>

<section class="panel" aria-label="Target">
  <header>
    <h2 class="caption">Target</h2>
    <p class="fine-print">What counts: {target.match.map((aspect) => WORDS[aspect]).join(', ')}</p>
    <div class="lined-up"><ZoomButtons {view} /></div>
  </header>
  <ExplorableMaze {playback} {view} {differing} match={target.match} name="The target" />
</section>

<style>
  section {
    flex-direction: row;
  }
  header {
    display: flex;
    flex: 0 0 104px;
    flex-direction: column;
    min-width: 0;
    padding: 6px 0 0 12px;
  }
  p {
    flex: 1;
    line-height: 1.3;
  }
  div {
    margin-left: -8px;
  }
  @container (max-width: 340px) {
    section {
      flex-direction: column;
    }
    header {
      flex: none;
      flex-direction: row;
      align-items: center;
      justify-content: space-between;
      padding-top: 0;
    }
    p {
      display: none;
    }
  }
</style>
