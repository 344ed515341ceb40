<script lang="ts" module>
  import { compile } from '../../browser/compiler';
  import { createRunner } from '../../browser/sandbox';

  /** All examples share one sandbox, which starts at the first Run and is not the learner's. */
  const runner = createRunner();
</script>

<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { onDestroy, untrack } from 'svelte';
  import type { Example } from '../../course/examples';
  import type { Language } from '../../languages/language';
  import { scrollable } from '../scrollable';
  import { ExampleRun } from './example-run.svelte';
  import Listing from './Listing.svelte';
  import SmallMaze from './SmallMaze.svelte';
  import type { TextSetting } from './text-setting';

  interface Props {
    code: string;
    language: Language;
    /** Unset for a block that is only to be read. */
    example?: Example;
    setting: TextSetting;
  }
  const { code, language, example, setting }: Props = $props();

  const run = untrack(
    () => example && new ExampleRun(example, setting, { compile, run: runner.run }),
  );
  onDestroy(() => {
    run?.close();
    run?.playback.dispose();
    runner.close();
  });

  let runButton = $state<HTMLButtonElement>();
  let result = $state<HTMLElement>();
  let typed = $state('');

  async function start(): Promise<void> {
    await run!.run();
    requestAnimationFrame(() => result?.scrollIntoView({ block: 'nearest' }));
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const line = typed;
    typed = '';
    await run!.type(line);
    if (!run!.isListening) runButton?.focus({ preventScroll: true });
  }

  function hide(): void {
    run!.close();
    runButton?.focus();
  }

  function keepEndInSight(box: HTMLElement): void {
    void run!.output;
    box.scrollTop = box.scrollHeight;
  }
</script>

<Listing text={code} {language} lit={run?.line} isFaulty={!!run?.problem} />
{#if run}
  {const { state: shown, playback, problem, output } = $derived(run)}
  <div class="row">
    <button class="button small" bind:this={runButton} onclick={start}>
      <Play />Run example
    </button>
    {#if shown.kind !== 'closed'}<button class="button small" onclick={hide}>Hide</button>{/if}
    {#if run.isBusy}<span class="note">Running…</span>{/if}
  </div>
  <div class="result" role="group" aria-label="Result of the example" bind:this={result}>
    {#if shown.kind === 'ran' && playback.beats.length > 0}
      <SmallMaze {playback} abilities={setting.abilities} name="Example maze" />
    {/if}
    <div aria-live="polite">
      {#if output}
        <div class="output" translate="no" {@attach scrollable} {@attach keepEndInSight}>
          {output}
        </div>
      {/if}
      {#if problem}
        <p class="on-bad">
          {shown.kind === 'not-compiled' && run.line ? `Line ${run.line}: ` : ''}{problem.message}
        </p>
      {:else if shown.kind === 'broken'}
        <p class="on-bad">{shown.message}</p>
      {:else if shown.kind === 'ran' && shown.trace.events.length === 0}
        <p class="note">It ran to its end. It printed nothing, and Dory did not move.</p>
      {/if}
    </div>
    {#if run.isListening}
      <form onsubmit={submit}>
        <input
          class="field"
          aria-label="Input for the example"
          placeholder="Type, then press Enter"
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          bind:value={typed}
          {@attach (field) => field.focus()}
        />
      </form>
    {/if}
  </div>
{/if}

<style>
  .row {
    margin-top: 4px;
  }
  .result {
    scroll-margin: 8px;
  }
  .output {
    max-height: 12em;
    margin-top: 4px;
    padding: 4px 9px;
    overflow: auto;
    border-left: 3px solid var(--accent);
    font: 13px/1.45 var(--mono);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .on-bad {
    padding: 6px 9px;
    border-radius: 7px;
    font-size: 14px;
  }
  input {
    width: 100%;
    margin-top: 4px;
  }
</style>
