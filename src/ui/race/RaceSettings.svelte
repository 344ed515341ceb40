<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { RIVALS } from '../../engine/rivals';
  import UnsavedNotice from '../games/UnsavedNotice.svelte';
  import type { LiveRace } from './live-race.svelte';
  import { formatSeconds, MAX_SEED, randomSeed, SIZES, SPEEDS } from './race-setup';

  const { game }: { game: LiveRace } = $props();

  const { setup } = $derived(game);
  const PLAYERS = [
    ['hand', 'You'],
    ['code', 'Your code'],
  ] as const;

  function setSeed(input: HTMLInputElement): void {
    if (input.reportValidity()) game.choose({ seed: input.valueAsNumber });
  }

  /** The seed is finished, so the next arrow key starts the race and does not count it up. */
  function leaveOnEnter({ key, currentTarget }: KeyboardEvent): void {
    if (key === 'Enter') (currentTarget as HTMLElement).blur();
  }
</script>

{#snippet choice(
  label: string,
  key: 'size' | 'rival' | 'speed',
  options: Record<string, { name: string; width?: number; height?: number }>,
)}
  <div class="setting lined-up">
    <label for="race-{key}">{label}</label>
    <select
      id="race-{key}"
      class="field"
      value={setup[key]}
      onchange={(event) => game.choose({ [key]: event.currentTarget.value })}
    >
      {#each Object.entries(options) as [value, { name, width, height }] (value)}
        <option {value}>{name}{width ? `, ${width} × ${height}` : ''}</option>
      {/each}
    </select>
  </div>
{/snippet}

<section class="stack">
  <h2 class="caption">The maze</h2>
  {@render choice('Size', 'size', SIZES)}
  <div class="setting lined-up">
    <label for="race-seed">Seed</label>
    <input
      id="race-seed"
      class="field"
      type="number"
      required
      min="0"
      max={MAX_SEED}
      value={setup.seed}
      onchange={(event) => setSeed(event.currentTarget)}
      onkeydown={leaveOnEnter}
    />
    <button class="button" onclick={() => game.choose({ seed: randomSeed() })}>
      <Dices />New maze
    </button>
  </div>
  <p class="note">The same size and seed give a friend the same maze.</p>
</section>

<section class="stack">
  <h2 class="caption">The turtle</h2>
  {@render choice('Rival', 'rival', RIVALS)}
  {@render choice('Speed', 'speed', SPEEDS)}
  <p class="note">{RIVALS[setup.rival].about}</p>
</section>

<section class="stack">
  <h2 class="caption">At this size, rival and speed</h2>
  <table aria-label="Results">
    <thead>
      <tr><th>Player</th><th>Wins</th><th>Losses</th><th>Best time</th></tr>
    </thead>
    <tbody>
      {#each PLAYERS as [player, name] (player)}
        {const { wins, losses, best } = $derived(game.records[player])}
        <tr>
          <th scope="row">{name}</th>
          <td>{wins}</td>
          <td>{losses}</td>
          <td>
            {#if best}{formatSeconds(best.seconds)} <small>seed {best.seed}</small>{:else}–{/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  <UnsavedNotice results={game.records} />
</section>

<style>
  .setting {
    gap: 6px;
  }
  label {
    width: 46px;
  }
  .field {
    flex: 1;
    width: 0;
  }
  input {
    padding: 0 2px 0 8px;
  }
  small {
    display: block;
    line-height: 1;
  }
</style>
