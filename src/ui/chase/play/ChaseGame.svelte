<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import type { Snippet } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { pearlsOf } from '../../../engine/pearls';
  import type { Box } from '../../../maze/streets/segments';
  import { pointAlong, type Town } from '../../../maze/town';
  import Arena from '../../games/Arena.svelte';
  import ControllerPicker from '../../games/ControllerPicker.svelte';
  import IconButton from '../../IconButton.svelte';
  import type { Layer } from '../../maze-view/layer';
  import Notice from '../../Notice.svelte';
  import { theme } from '../../theme.svelte';
  import { ChasePainter, paintPearls, paintRoads } from './chase-painter';
  import ChaseCards from './ChaseCards.svelte';
  import ChaseFigures from './ChaseFigures.svelte';
  import ChaseGuide from './ChaseGuide.svelte';
  import { LiveChase } from './live-chase.svelte';

  interface Props {
    /** Read once: another town needs another component. */
    town: Town;
    /** How the town's file was read, if the player should know. */
    note?: string;
    onleave: () => void;
    /** A map to play over, given the box in which the town's whole grid lies. */
    backdrop?: Snippet<[Box]>;
  }
  const { town, note, onleave, backdrop }: Props = $props();

  // svelte-ignore state_referenced_locally
  const game = new LiveChase(town);
  const painter = new ChasePainter(game);
  const taken = $derived(game.world.taken);
  const pearls = $derived(pearlsOf(town.maze, taken));
  const powerPearls = $derived(pearls.filter(({ power }) => power));
  const layers = [
    (layer: Layer) => paintRoads(layer, town, theme.name, backdrop !== undefined),
    (layer: Layer) => paintPearls(layer, town, pearls),
    (layer: Layer) => painter.paint(layer, powerPearls, prefersReducedMotion.current),
  ];
  const focus = $derived.by(() => {
    const { from, to, part } = game.view.dory;
    return game.paused ? null : pointAlong(town, from, to, part);
  });
</script>

<main class="game panels">
  <Arena {game} {layers} {focus} {backdrop} takesFocus name="The chase">
    {#snippet figures()}<ChaseFigures {game} />{/snippet}
    <ChaseCards {game} {onleave} />
    {#snippet footer()}
      {#if note}<Notice>{note}</Notice>{/if}
      {#if town.attribution}<p class="attribution fine-print">{town.attribution}</p>{/if}
    {/snippet}
  </Arena>

  <div class="panel side">
    <div class="title lined-up">
      <IconButton label="Choose another town" icon={ChevronLeft} onclick={onleave} />
      <h1>{town.name}</h1>
    </div>
    <ChaseGuide {game}>
      <ControllerPicker
        action="Chase with my code"
        fault={game.fault}
        onplay={(controller) => game.restart(controller)}
      />
    </ChaseGuide>
  </div>
</main>

<style>
  .title {
    margin: -6px 0 -10px -8px;
  }
  .attribution {
    padding: 1px 10px;
    text-align: right;
  }
</style>
