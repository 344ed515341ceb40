<script lang="ts">
  import { catchFocus } from './catch-focus';
  import { outputLengths, passagesOf } from './console-text';
  import type { Session } from './session.svelte';
  import Notice from '../Notice.svelte';
  import { scrollable } from '../scrollable';

  const { session }: { session: Session } = $props();

  const { playback } = $derived(session);
  const { recording } = $derived(playback);
  const passages = $derived(passagesOf(recording, session.shown?.replay?.outputAt));
  const lengths = $derived(outputLengths(recording));
  // What a move prints appears once the move has been made.
  const swimming = $derived(playback.progress < 1 && playback.beat > 0);
  const length = $derived(
    lengths[swimming ? playback.beats[playback.beat - 1]! : playback.events]!,
  );

  const usesChance = $derived(
    session.seed !== 1 ||
      Object.values(session.workspace.files).some((text) => /\b(random|Date\b(?!:))/.test(text)),
  );

  let screen: HTMLElement;
  let input = $state<HTMLInputElement>();
  let line = $state('');

  $effect(() => {
    void [length, input, session.isOutdated];
    screen.scrollTop = screen.scrollHeight;
  });
  $effect(() => {
    if (!input) return;
    input.focus();
    return () => void catchFocus(() => screen);
  });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    session.type(line);
    line = '';
  }
</script>

<section class="panel" aria-label="Console">
  <header class="fine-print">
    <h2 class="caption">Console</h2>
    {#if usesChance}<label title="Random numbers are the same for the same seed">
        Seed <input
          type="number"
          min="0"
          value={session.seed}
          onchange={(event) =>
            (session.seed = Math.abs(Math.trunc(event.currentTarget.valueAsNumber)) % 2 ** 32 || 0)}
        />
      </label>{/if}
  </header>
  <div class="screen" translate="no" {@attach scrollable} bind:this={screen}>
    <div role="log" aria-label="Console output">
      {#each passages.filter(({ start }) => start < length) as { start, end, style } (start)}<span
          class={style}
        >
          {recording.output.slice(start, Math.min(end, length))}
        </span>{/each}
    </div>
    {#if session.listening}<form onsubmit={submit}>
        <input
          bind:this={input}
          bind:value={line}
          translate="yes"
          aria-label="Console input"
          placeholder="type, then press Enter"
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
        />
      </form>{/if}
  </div>
  {#if session.listening && session.isOutdated}
    <Notice>
      The program that is waiting is the one from before your changes.
      <button class="button small" onclick={() => session.run()}>Run the new one</button>
    </Notice>
  {/if}
</section>

<style>
  header {
    display: flex;
    justify-content: space-between;
    padding: 6px 12px 2px;
  }
  header input {
    width: 70px;
    border-color: var(--border);
  }
  .screen {
    flex: 1;
    padding: 0 12px 8px;
    overflow: auto;
    font: var(--code-size, 13.5px) / 1.5 var(--mono);
  }
  [role='log'],
  form {
    display: inline;
  }
  span {
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  .typed {
    color: var(--accent);
    font-weight: 700;
  }
  .found {
    color: var(--good);
    font-weight: 700;
  }
  .wrong {
    padding: 0 1px;
    border-bottom: 2px solid var(--bad);
    background: var(--bad-wash);
    color: var(--bad);
    font-weight: 700;
  }
  input {
    width: 25ch;
    max-width: 100%;
    padding: 0 4px;
    border: 1px solid var(--accent);
    border-radius: 4px;
    outline-offset: -1px;
    background: var(--sunken);
    color: inherit;
    font: inherit;
  }
</style>
