<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ArrowLeftToLine from '@lucide/svelte/icons/arrow-left-to-line';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import ArrowRightToLine from '@lucide/svelte/icons/arrow-right-to-line';
  import X from '@lucide/svelte/icons/x';
  import { formatCount } from '../../program/problem';
  import IconButton from '../IconButton.svelte';
  import type { Playback } from '../maze-view/playback.svelte';
  import type { Debugger } from './debugger.svelte';
  import { scrollable } from '../scrollable';

  const { debug, playback }: { debug: Debugger; playback: Playback } = $props();

  const { steps, breaks } = $derived(playback.recording);
  /** Between two steps, unless the view stands just before one. */
  const here = $derived(
    playback.step ?? (playback.atEnd ? steps : (playback.lastBeat?.step ?? 0)) + 0.5,
  );
  const previousBreak = $derived(breaks.findLast((step) => step < here));
  const nextBreak = $derived(breaks.find((step) => step > here));
  const frame = $derived(debug.frames[debug.selected]);
  const deeper = $derived((debug.frames.at(-1)?.depth ?? 0) - 1);
</script>

<section aria-label="Debugger" aria-busy={debug.pending}>
  <div class="bar">
    <IconButton
      label="Previous breakpoint"
      icon={ArrowLeftToLine}
      disabled={!previousBreak}
      onclick={() => playback.seekStep(previousBreak!)}
    />
    <button
      class="button small"
      aria-label="Previous statement"
      disabled={here <= 1}
      onclick={() => playback.seekStep(Math.ceil(here - 1))}
    >
      <ArrowLeft />Previous
    </button>
    <button
      class="button small"
      aria-label="Next statement"
      disabled={here > steps}
      onclick={() => playback.seekStep(Math.floor(here + 1), true)}
    >
      Next<ArrowRight />
    </button>
    <IconButton
      label="Next breakpoint"
      icon={ArrowRightToLine}
      disabled={!nextBreak}
      onclick={() => playback.seekStep(nextBreak!)}
    />
    <span class="spacer">
      {#if playback.step !== null}Before statement {formatCount(playback.step)} of {formatCount(
          steps,
        )}
      {:else if playback.atEnd && steps > 0}At the end{/if}
    </span>
    <IconButton label="Close the debugger" icon={X} onclick={() => (debug.open = false)} />
  </div>
  {#if frame}
    <div class="columns">
      <div {@attach scrollable}>
        <h2 class="caption">Variables</h2>
        <dl>
          {#each debug.variables as { name, value, changed } (name)}
            <div class={{ changed }}>
              <dt>{name}</dt>
              <dd>{value}</dd>
              {#if changed}<dd class="flag">changed</dd>{/if}
            </div>
          {:else}<p>None yet.</p>{/each}
        </dl>
      </div>
      <div>
        <h2 class="caption">Call stack</h2>
        {#each debug.frames as { site, depth }, index (depth)}
          <button
            aria-pressed={index === debug.selected}
            title="{site.file}, line {site.line}"
            onclick={() => (debug.selected = index)}
          >
            {site.owner} <small>line {site.line}</small>
          </button>
        {/each}
        {#if deeper > 0}<p>and {formatCount(deeper)} more</p>{/if}
      </div>
    </div>
  {:else if debug.pending}
    <p class="advice">Finding the variables…</p>
  {:else}
    <p class="advice">
      Press Run, then go through your program a statement at a time, forwards or backwards. To pause
      at a line, click its number or press F9.
    </p>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: 0 1 28%;
    flex-direction: column;
    min-height: 130px;
    border-top: 1px solid var(--border);
    background: var(--sunken);
    font-size: 13px;
  }
  .bar {
    flex-wrap: nowrap;
    padding: 2px 6px;
  }
  span,
  p,
  small {
    margin: 0;
    color: var(--muted);
    line-height: 1.25;
  }
  .advice {
    padding: 4px 12px;
    line-height: 1.5;
  }
  .columns {
    display: grid;
    grid-template-columns: 2fr 1fr;
    min-height: 0;
  }
  .columns > div {
    padding: 0 10px 8px;
    overflow: auto;
  }
  dl,
  dd {
    margin: 0;
  }
  dl div {
    display: flex;
    gap: 8px;
    padding: 1px 4px;
    border-radius: 4px;
    font-family: var(--mono);
    font-size: 12.5px;
  }
  dt {
    color: var(--accent);
    font-weight: 700;
  }
  dd {
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  .changed {
    background: var(--current-line);
  }
  .flag {
    flex: none;
    margin-left: auto;
    font:
      12px/1.6 system-ui,
      sans-serif;
  }
  .columns button {
    display: block;
    width: 100%;
    min-height: 24px;
    border: 0;
    border-radius: 4px;
    background: none;
    color: inherit;
    font: inherit;
    text-align: left;
    cursor: pointer;
  }
  .columns [aria-pressed='true'] {
    background: var(--accent-wash);
    font-weight: 700;
  }
</style>
