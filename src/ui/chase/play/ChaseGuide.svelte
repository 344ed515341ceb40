<script lang="ts">
  import type { Snippet } from 'svelte';
  import { HUNTER_KINDS, HUNTERS } from '../../../engine/hunters';
  import { SCORE_PARTS, type Score } from '../../../engine/score';
  import { formatCount } from '../../../program/problem';
  import UnsavedNotice from '../../games/UnsavedNotice.svelte';
  import { ART } from '../../maze-view/sprites';
  import type { LiveChase } from './live-chase.svelte';
  import { MODES, RESTING } from './words';

  /** `children` come before the list of hunters, which is read once and may scroll away. */
  const { game, children }: { game: LiveChase; children: Snippet } = $props();

  const { hunters } = $derived(game.hunt);
  const tables = $derived(
    [
      { player: 'You', rows: game.highScores.filter(({ byCode }) => !byCode) },
      { player: 'Your code', rows: game.highScores.filter(({ byCode }) => byCode) },
    ].filter(({ rows }) => rows.length > 0),
  );
</script>

<section class="stack">
  <h2 class="caption">Your score</h2>
  <table aria-label="Your score">
    <tbody>
      {#each Object.entries(SCORE_PARTS) as [part, { name, about }] (part)}
        <tr>
          <th scope="row">{name} <small class="fine-print">{about}</small></th>
          <td>{formatCount(game.world.score[part as keyof Score])}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<section class="stack">
  <h2 class="caption">High scores in this town</h2>
  {#each tables as { player, rows } (player)}
    <table aria-label="High scores: {player}">
      <thead><tr><th>{player}</th><th>Level</th><th>Score</th></tr></thead>
      <tbody>
        {#each rows as { at, level, score } (at)}
          <tr aria-current={at === game.began}>
            <td>{at === game.began ? 'This game' : new Date(at).toLocaleDateString()}</td>
            <td>{level}</td>
            <td>{formatCount(score)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {:else}
    <p class="note">None yet.</p>
  {/each}
  <UnsavedNotice results={game.highScores} />
</section>

{@render children()}

<section class="stack">
  <h2 class="caption">The hunters</h2>
  {#each HUNTER_KINDS as kind (kind)}
    <p class="entry lined-up">
      <img src={ART[kind]} alt="" />
      <span>
        {HUNTERS[kind].name}{hunters.some(({ id }) => id === kind) ? '' : ' (comes later)'}
        <small class="fine-print">{HUNTERS[kind].about}</small>
      </span>
    </p>
  {/each}
  {#each [...Object.values(MODES), RESTING] as { sign, name, about } (name)}
    <p class="entry lined-up">
      <b>{sign}</b><span>{name} <small class="fine-print">{about}</small></span>
    </p>
  {/each}
</section>

<style>
  th,
  .entry {
    line-height: 1.25;
  }
  thead th:first-child {
    width: 50%;
  }
  td {
    vertical-align: top;
  }
  small {
    display: block;
  }
  .entry {
    gap: 8px;
  }
  .entry > :first-child {
    flex: none;
    width: 28px;
    text-align: center;
  }
</style>
