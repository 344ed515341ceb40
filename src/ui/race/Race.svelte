<script lang="ts">
  import { pointOf } from '../../engine/place';
  import { middleOf } from '../../maze/maze';
  import Arena from '../games/Arena.svelte';
  import Card from '../games/Card.svelte';
  import ControllerPicker from '../games/ControllerPicker.svelte';
  import ControlsHelp from '../games/ControlsHelp.svelte';
  import { touchScreen } from '../games/touch-screen';
  import type { Layer } from '../maze-view/layer';
  import { PALETTES } from '../maze-view/palette';
  import { ART } from '../maze-view/sprites';
  import { theme } from '../theme.svelte';
  import { LiveRace } from './live-race.svelte';
  import { paintReef, RacePainter } from './race-painter';
  import { formatSeconds, randomSeed } from './race-setup';
  import RaceSettings from './RaceSettings.svelte';

  const game = new LiveRace();
  const painter = new RacePainter();
  const palette = $derived(PALETTES[theme.name]);
  const { phase, grown, view } = $derived(game);
  const isClose = $derived(!game.paused && (phase === 'countdown' || phase === 'playing'));

  const layers = [
    (layer: Layer) => paintReef(layer, game.growth, grown, palette),
    (layer: Layer) => phase !== 'growing' && painter.paint(layer, game, palette),
  ];
</script>

<svelte:head><title>Race · Dory's Maze</title></svelte:head>

<main class="game panels">
  <Arena {game} {layers} name="The race" focus={isClose ? middleOf(pointOf(view.dory)) : null}>
    {#snippet figures()}
      <h1>Race the turtle</h1>
      <b role="timer" aria-label="Clock">{formatSeconds(game.time)}</b>
      <span class="key lined-up">
        <img src={ART.dory} alt="" />{game.controller ? 'Your code' : 'You'}
        <i style:border-top="4px solid {palette.trail}"></i>
        <img src={ART.turtle} alt="" />Turtle
        <i style:border-top="5px dotted {palette.rival}"></i>
      </span>
    {/snippet}

    {#if phase === 'growing'}
      <button class="button skip" onclick={() => game.restart()}>Skip the growing</button>
    {:else if phase === 'ready'}
      <Card title="Reach Nemo first" art={ART.nemo} place="bottom">
        <ControlsHelp gesture="swipe" />
        <p>
          Dory swims to the next fork by herself. {touchScreen.current
            ? ''
            : 'Hold a key to go straight through.'}
        </p>
        {#if !game.canBeWon}
          <p><b>Even the shortest way is too slow for this turtle.</b> Try a lower speed.</p>
        {/if}
        <button class="button primary" onclick={() => game.start()}>Start</button>
      </Card>
    {:else if phase === 'countdown' || (phase === 'playing' && game.seconds < 0.4)}
      <div class="count" aria-hidden="true">{phase === 'playing' ? 'Go!' : game.count}</div>
    {:else if phase === 'over'}
      {const { title, detail } = $derived(game.result)}
      <Card {title} place="bottom" art={game.world.outcome === 'won' ? ART.together : ART.turtle}>
        <p>{detail}</p>
        {#if game.isBestTime}<p><b>★ A new best time</b></p>{/if}
        <div class="row">
          <button class="button primary" onclick={() => game.start(game.controller)}>
            Race again
          </button>
          <button class="button" onclick={() => game.choose({ seed: randomSeed() })}>
            Next maze
          </button>
        </div>
      </Card>
    {/if}
  </Arena>

  <div class="panel side">
    <RaceSettings {game} />
    <ControllerPicker
      action="Race with my code"
      fault={game.fault}
      onplay={(controller) => game.start(controller)}
    />
  </div>
</main>

<style>
  [role='timer'] {
    min-width: 64px;
  }
  .key {
    gap: 5px;
    font-size: 14px;
  }
  .key img {
    width: 26px;
    height: 26px;
  }
  .key i {
    width: 26px;
    margin-right: 10px;
  }
  .skip {
    position: absolute;
    grid-area: view;
    bottom: 16px;
    left: 50%;
    translate: -50%;
  }
  .count {
    position: absolute;
    grid-area: view;
    inset: 0;
    width: 110px;
    height: 110px;
    margin: auto;
    border-radius: 50%;
    background: #0c3a63d9;
    color: #fff;
    font-size: 48px;
    font-weight: 800;
    line-height: 110px;
    text-align: center;
  }
</style>
