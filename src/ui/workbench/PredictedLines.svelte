<script lang="ts">
  import { printedIn } from '../../course/check-prediction';
  import { linesOfPrediction } from '../../course/prediction';
  import { scrollable } from '../scrollable';
  import { outputLengths } from './console-text';
  import type { Session } from './session.svelte';

  /** What the learner expects to be printed, beside what has been printed so far. */
  const { session, isOver }: { session: Session; isOver: boolean } = $props();

  const { workspace, playback, shown } = $derived(session);
  const { mainFile } = $derived(workspace.activity);
  const text = $derived(workspace.files[mainFile]!);
  const said = $derived(linesOfPrediction(text));
  const lengths = $derived(outputLengths(playback.recording));
  const printed = $derived.by(() => {
    const { output, news } = playback.recording;
    return printedIn({ output: output.slice(0, lengths[playback.events]), news });
  });

  const id = $props.id();
  let screen: HTMLElement;
  $effect(() => {
    if (printed.length > 0) screen.scrollTop = screen.scrollHeight;
  });
</script>

<div class="columns">
  <label class="caption" for="{id}-said">Your prediction</label>
  <textarea
    id="{id}-said"
    translate="no"
    wrap="off"
    spellcheck="false"
    autocapitalize="off"
    autocomplete="off"
    {...{ autocorrect: 'off' }}
    value={text}
    oninput={({ currentTarget }) => workspace.edit(mainFile, currentTarget.value)}></textarea>
  <span class="caption" id="{id}-printed">What is printed</span>
  <div
    class="printed"
    role="log"
    aria-labelledby="{id}-printed"
    bind:this={screen}
    {@attach scrollable}
  >
    {#each printed as line, index (index)}
      {const isSame = $derived(line === said[index])}
      <p class={isSame ? 'same' : 'other'}>
        <b role="img" aria-label={isSame ? 'As you said:' : 'Not as you said:'}>
          {isSame ? '✓' : '✗'}
        </b>
        <span translate="no">{line}</span>
      </p>
    {/each}
    {#if !shown}<p class="note">You see this after you press Check.</p>
    {:else if isOver && said.length > printed.length}<p class="note">
        Nothing more is printed.
      </p>{/if}
  </div>
</div>

<style>
  .columns {
    display: grid;
    flex: 1;
    grid-auto-flow: column;
    grid-template: auto minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
    gap: 2px 8px;
    min-height: 0;
    padding: 2px 12px 4px;
  }
  textarea,
  .printed {
    padding: 6px 8px;
    overflow: auto;
    border: 1px solid var(--border);
    border-radius: 7px;
    color: inherit;
    font: var(--code-size, 14px) / 1.6 var(--mono);
  }
  textarea {
    border-color: var(--muted);
    background: var(--panel);
    resize: none;
  }
  .printed {
    padding-inline: 0;
    background: var(--sunken);
  }
  p {
    padding: 0 8px;
  }
  .same,
  .other {
    display: flex;
    gap: 0.6em;
    width: max-content;
    min-width: 100%;
  }
  p span {
    white-space: pre;
  }
  .same b {
    color: var(--good);
  }
  .other {
    background: var(--bad-wash);
  }
  .other b {
    color: var(--bad);
  }
  .note {
    font-family: system-ui, sans-serif;
  }
</style>
