<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { Variable } from '../../program/inspect';
  import { scrollable } from '../scrollable';
  import CallStack from './CallStack.svelte';
  import DebugBar from './DebugBar.svelte';
  import { Debugger } from './debugger.svelte';
  import type { Panes } from './panes.svelte';
  import type { Session } from './session.svelte';

  const { session, panes }: { session: Session; panes: Panes } = $props();

  const debug = new Debugger(untrack(() => session));
  const { answer, failure } = $derived(debug);
  const frame = $derived(answer?.frames[answer.selected]);
  const own = $derived(answer?.variables.filter(({ isOwn }) => isOwn) ?? []);
  const outer = $derived(answer?.variables.filter(({ isOwn }) => !isOwn) ?? []);

  $effect(() => {
    void [debug.position, session.shown];
    untrack(() => debug.follow());
  });
  $effect(() => {
    const at = answer && !answer.isOver ? frame?.site : undefined;
    panes.debuggerLine = answer || failure ? { at, isCaller: !!answer?.selected } : null;
  });
  onDestroy(() => {
    debug.dispose();
    panes.debuggerLine = null;
  });
</script>

{#snippet list(variables: Variable[])}
  <dl>
    {#each variables as { name, value, changed } (name)}
      <div class={{ changed }}>
        <dt translate="no">{name}</dt>
        <dd translate="no">{value}</dd>
        {#if changed}<dd class="flag">changed</dd>{/if}
      </div>
    {/each}
  </dl>
{/snippet}

<section aria-label="Debugger" aria-busy={debug.pending}>
  <DebugBar {debug} playback={session.playback} onclose={() => (panes.debugging = false)} />
  {#if session.shown && session.isOutdated}
    <p class="warning on-warn">This is the program from before your changes, with its old lines.</p>
  {/if}
  {#if answer && frame}
    <div class="columns">
      <div {@attach scrollable}>
        <h2 class="caption">Variables</h2>
        {#if own.length > 0}{@render list(own)}{:else}<p>
            None in <span translate="no">{frame.site.owner}</span>.
          </p>{/if}
        {#if outer.length > 0}
          <h3>Outside <span translate="no">{frame.site.owner}</span></h3>
          {@render list(outer)}
        {/if}
      </div>
      {#if answer.isOver}
        <div>
          <h2 class="caption">Call stack</h2>
          <p>Empty: the program has ended.</p>
        </div>
      {:else}
        <CallStack
          frames={answer.frames}
          selected={answer.selected}
          onpick={(depth) => debug.pick(depth)}
        />
      {/if}
    </div>
  {:else if debug.pending}
    <p class="advice">Finding the variables…</p>
  {:else if failure}
    <p class="advice" role="alert">
      {failure}
      <button class="button small" onclick={() => debug.pick()}>Try again</button>
    </p>
  {:else if session.shown}
    <p class="advice">This run did not reach any statement.</p>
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
    flex: 0 1 25%;
    flex-direction: column;
    min-height: 150px;
    container-type: inline-size;
    border-top: 1px solid var(--border);
    background: var(--sunken);
    font-size: 13px;
  }
  /* On a slow computer, an earlier statement's values must not pass for this one's. */
  [aria-busy='true'] dd {
    visibility: hidden;
    transition: visibility 0s 0.3s;
  }
  p,
  h3 {
    color: var(--muted);
    line-height: 1.25;
  }
  h3 {
    margin-top: 4px;
    padding-top: 3px;
    border-top: 1px solid var(--border);
    font-size: 12px;
  }
  .advice {
    padding: 4px 12px;
    line-height: 1.5;
  }
  .warning {
    padding: 2px 10px;
    color: var(--warn);
  }
  .columns {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 2fr) minmax(135px, 1fr);
    min-height: 0;
  }
  .columns > div {
    padding: 0 10px 8px;
    overflow: auto;
  }
  dl {
    margin: 0;
  }
  dl div {
    display: flex;
    gap: 8px;
    padding: 1px 4px;
    border-radius: 4px;
    font-family: var(--mono);
    font-size: max(12.5px, var(--code-size, 0px) * 0.8);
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
</style>
