<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { describeTime } from '../../course/undated';
  import type { WorkEvent, WorkHistory } from '../../course/work-history';
  import { plural } from '../../program/problem';
  import IconButton from '../IconButton.svelte';
  import { scrollable } from '../scrollable';
  import { describeMoment, filesAt, momentsOf } from './history-moments';

  const { history }: { history: WorkHistory } = $props();

  const MOST_LINES = 2000;
  const MARKS = {
    passed: ['✓', 'Check passed'],
    failed: ['✗', 'Check not passed'],
    hint: ['?', 'Hint'],
    paste: ['▤', 'Large paste'],
  };
  const SIGNS = { added: '+', removed: '−' };

  const moments = $derived(momentsOf(history));
  const last = $derived(moments.length - 1);
  let index = $derived(moments.length - 1);
  const moment = $derived(moments[index]);
  const files = $derived(moment ? filesAt(moment) : []);
  const changes = $derived(
    (['added', 'removed'] as const).flatMap((change) => {
      const count = files.flatMap(({ lines }) => lines).filter((l) => l.change === change).length;
      return count > 0 ? `${plural(count, 'line')} ${change}` : [];
    }),
  );
  let code = $state<HTMLElement>();

  const markOf = (event: WorkEvent): keyof typeof MARKS =>
    event.kind !== 'check' ? event.kind : event.passed ? 'passed' : 'failed';

  $effect(() => {
    void files;
    const changed = code?.querySelector<HTMLElement>('.added, .removed');
    if (code && changed) code.scrollTop = changed.offsetTop - code.clientHeight / 3;
  });
</script>

<section aria-label="How the work grew">
  {#if moment}
    <div class="scrubber">
      <IconButton
        label="Earlier"
        icon={ChevronLeft}
        onclick={() => (index = Math.max(index - 1, 0))}
      />
      <div class="track">
        <!-- The slider reaches and names every mark, so these are only for the pointer. -->
        <div class="marks" aria-hidden="true" translate="no">
          {#each moments as each, at (at)}
            {#if each.event}
              <span
                role="presentation"
                class={markOf(each.event)}
                style:left="{(100 * at) / (last || 1)}%"
                title={describeMoment(each)}
                onclick={() => (index = at)}
              >
                {MARKS[markOf(each.event)][0]}
              </span>
            {/if}
          {/each}
        </div>
        <input
          type="range"
          aria-label="Moment"
          aria-valuetext="{describeMoment(moment)}. {describeTime(moment.at)}"
          min="0"
          max={last}
          bind:value={index}
        />
      </div>
      <IconButton
        label="Later"
        icon={ChevronRight}
        onclick={() => (index = Math.min(index + 1, last))}
      />
    </div>
    <p class="row fine-print" aria-hidden="true">
      {#each Object.entries(MARKS) as [kind, [sign, words]] (kind)}
        <span class="key"><b class={kind} translate="no">{sign}</b> {words}</span>
      {/each}
    </p>
    <p>
      <b>{describeMoment(moment)}</b>
      <span class="note">
        {[describeTime(moment.at), `${index + 1} of ${last + 1}`, ...changes].join(' · ')}
      </span>
    </p>
    <div class="code" bind:this={code} {@attach scrollable}>
      {#each files as { name, lines } (name)}
        <p class="name" translate="no">{name}</p>
        <div translate="no">
          {#each lines.slice(0, MOST_LINES) as { text, change }, at (at)}
            <code class={change}><i>{change ? SIGNS[change] : ' '}</i>{text}</code>
          {/each}
        </div>
        {#if lines.length > MOST_LINES}<p class="name">The rest is not shown.</p>{/if}
      {:else}
        <p class="name">No code had been saved yet.</p>
      {/each}
    </div>
  {:else}
    <p class="note">There is no history of this work.</p>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 4px;
    min-width: 0;
    min-height: 0;
  }
  .scrubber {
    display: flex;
    align-items: flex-end;
  }
  .track {
    flex: 1;
    min-width: 0;
  }
  input {
    display: block;
    width: 100%;
    height: 32px;
    margin: 0;
    accent-color: var(--accent);
  }
  .marks {
    position: relative;
    height: 18px;
    /* Half of the slider's thumb. */
    margin: 0 8px;
  }
  .marks span {
    position: absolute;
    padding: 0 3px;
    font-weight: 700;
    translate: -50%;
    cursor: pointer;
  }
  .key {
    margin-right: 8px;
  }
  .passed {
    color: var(--good);
  }
  .failed {
    color: var(--muted);
  }
  .hint,
  .paste {
    color: var(--accent);
  }
  .code {
    position: relative;
    flex: 1;
    min-height: 120px;
    overflow: auto;
    border: 1px solid var(--border);
    border-radius: 7px;
    background: var(--sunken);
  }
  .name {
    padding: 6px 8px 2px;
    color: var(--muted);
    font-size: 12px;
    font-weight: 700;
  }
  code {
    display: block;
    padding: 0 8px 0 3ch;
    font-size: 13px;
    text-indent: -2ch;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  i {
    margin-right: 1ch;
    font-style: normal;
    user-select: none;
  }
  .added {
    background: var(--good-wash);
  }
  .removed {
    background: var(--bad-wash);
    color: var(--muted);
  }
</style>
