<script lang="ts">
  import { untrack } from 'svelte';
  import { scrollable } from '../scrollable';
  import { arrivals } from '../sharing/arrivals.svelte';
  import { callRowsOf } from './call-rows';
  import MazePicker from './MazePicker.svelte';
  import type { Session } from './session.svelte';

  const { session }: { session: Session } = $props();

  /** All of the picked call's output is in the console. */
  const MOST_PRINTED = 200;
  const group = $props.id();
  const { shelf, playback, shown } = $derived(session);
  const rows = $derived(callRowsOf(session));
  const firstMaze = $derived(shelf.choices.find(({ call }) => !call));

  let list: HTMLElement;
  // The call that failed may lie below the edge of a long list.
  $effect(() => {
    if (shown) list.querySelector('.picked')?.scrollIntoView({ block: 'nearest' });
  });

  // Only a maze pane can open a dropped maze.
  $effect(() => {
    if (!arrivals.maze) return;
    untrack(() => (firstMaze ? session.pick(firstMaze.name) : (location.hash = '#/playground')));
  });

  function pick(text: string): void {
    const hasRun = session.result?.kind === 'ran';
    session.pick(text);
    if (hasRun) session.run();
  }
</script>

{#snippet entry(term: string, text: string | undefined)}
  {#if text}<dt>{term}</dt>
    <dd translate={term === 'No result' ? undefined : 'no'}>{text.trimEnd()}</dd>{/if}
{/snippet}

<section class="panel" aria-label="Calls">
  <div class="bar">
    {#if firstMaze}<MazePicker {session} />{:else}<h2 class="caption">Calls</h2>{/if}
    <span class="spacer"></span>
    {#if playback.step !== null}
      <button class="button small" onclick={() => playback.play()}>Continue</button>
    {/if}
    <button
      class="button small"
      disabled={playback.recording.steps === 0}
      onclick={() => playback.seekStep(1)}
    >
      Step through
    </button>
  </div>
  <ul bind:this={list} class={{ outdated: session.isOutdated }} {@attach scrollable}>
    {#each rows as row (row.text)}
      {const { text, isRight, output = '' } = $derived(row)}
      {const picked = $derived(text === shelf.picked.name)}
      <li class={{ picked, right: isRight, wrong: isRight === false }}>
        <label>
          <input type="radio" name={group} checked={picked} onchange={() => pick(text)} />
          <code translate="no">{text}</code>
          {#if row.isHidden}<small>hidden</small>{/if}
          {#if isRight !== undefined}<b>{isRight ? '✓ right' : '✗ wrong'}</b>{/if}
        </label>
        <dl>
          {@render entry('Should return', row.wanted)}
          {@render entry('Returned', row.returned)}
          {@render entry('No result', row.fault)}
          {@render entry('Should print', row.wantedOutput)}
          {@render entry(
            'Printed',
            output.length > MOST_PRINTED ? `${output.slice(0, MOST_PRINTED)}…` : output,
          )}
        </dl>
      </li>
    {/each}
  </ul>
</section>

<style>
  h2 {
    padding-left: 4px;
  }
  ul {
    padding: 0 8px 2px;
    overflow: auto;
    font-size: 14px;
    list-style: none;
    overflow-wrap: anywhere;
  }
  li {
    margin-bottom: 6px;
    padding: 4px 8px;
    border: 1px solid var(--border);
    border-radius: 7px;
  }
  .picked {
    border-color: var(--accent);
  }
  .right {
    --mark: var(--good);
    background: var(--good-wash);
  }
  .wrong {
    --mark: var(--bad);
    background: var(--bad-wash);
  }
  .outdated li {
    --mark: var(--muted);
    background: var(--sunken);
  }
  label {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 24px;
    cursor: pointer;
  }
  input {
    margin: 0;
    accent-color: var(--accent);
  }
  code {
    font-size: var(--code-size, 13.5px);
    font-weight: 700;
  }
  b {
    flex: none;
    margin-left: auto;
    color: var(--mark);
  }
  small {
    flex: none;
  }
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: baseline;
    gap: 0 10px;
    margin: 0 0 0 21px;
  }
  dt {
    color: var(--muted);
    font-size: 13px;
  }
  dd {
    font: var(--code-size, 13px) / 1.5 var(--mono);
    white-space: pre-wrap;
  }
</style>
