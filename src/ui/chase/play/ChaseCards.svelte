<script lang="ts">
  import { rankOf } from '../../../browser/score-store';
  import { difficultyOf } from '../../../engine/difficulty';
  import { HUNTERS } from '../../../engine/hunters';
  import { pointOf } from '../../../maze/town';
  import { plural } from '../../../program/problem';
  import Card from '../../games/Card.svelte';
  import ControlsHelp from '../../games/ControlsHelp.svelte';
  import { touchScreen } from '../../games/touch-screen';
  import { ART } from '../../maze-view/sprites';
  import type { LiveChase } from './live-chase.svelte';
  import { livesLeft } from './words';

  const { game, onleave }: { game: LiveChase; onleave: () => void } = $props();

  const { town, phase, levelNumber } = $derived(game);
  const clearOfDory = $derived(
    pointOf(town, town.maze.dory).y >= town.maze.height / 2 ? 'top' : 'bottom',
  );
</script>

{#if phase === 'ready' && game.isFresh}
  <Card title="Collect every pearl" place={clearOfDory}>
    <ControlsHelp gesture="swipe at any angle" />
    <p>
      Steer to start. Dory keeps swimming, and remembers a turn that you make early. {touchScreen.current
        ? ''
        : 'P pauses.'}
    </p>
  </Card>
{:else if phase === 'ready'}
  <Card title="Level {levelNumber}" place={clearOfDory}>
    <p>{livesLeft(game.world.lives)}. Steer to go on.</p>
  </Card>
{:else if phase === 'cleared'}
  {const known = $derived(difficultyOf(levelNumber).hunters)}
  {const joins = $derived(difficultyOf(levelNumber + 1).hunters.find((id) => !known.includes(id)))}
  <Card title="Level {levelNumber} cleared!" art={joins ? ART[joins] : ART.dory}>
    <p>
      {plural(game.total, 'point')} so far. Next the hunters are faster, and flee for a shorter time.
      {#if joins}The {HUNTERS[joins].name} joins them.{/if}
    </p>
    <button class="button primary" onclick={() => game.goOn()}>Next level</button>
  </Card>
{:else if phase === 'over'}
  {const rank = $derived(rankOf(game.highScores, game.began))}
  <Card title="Game over" art={ART[game.world.hunt!.caught!.hunter.id]}>
    <p>{plural(game.total, 'point')}, on level {levelNumber}.</p>
    {#if rank > 0}
      <p>
        <b>
          ★ {rank === 1 ? 'The best score' : `Number ${rank}`}{game.byCode ? ' by code' : ''} in this
          town
        </b>
      </p>
    {/if}
    <div class="row">
      <button class="button primary" onclick={() => game.restart(game.controller)}>
        Play again
      </button>
      <button class="button" onclick={onleave}>Another town</button>
    </div>
  </Card>
{/if}
