<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ArrowLeftToLine from '@lucide/svelte/icons/arrow-left-to-line';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import ArrowRightToLine from '@lucide/svelte/icons/arrow-right-to-line';
  import CornerLeftUp from '@lucide/svelte/icons/corner-left-up';
  import CornerRightUp from '@lucide/svelte/icons/corner-right-up';
  import RedoDot from '@lucide/svelte/icons/redo-dot';
  import UndoDot from '@lucide/svelte/icons/undo-dot';
  import X from '@lucide/svelte/icons/x';
  import type { Component } from 'svelte';
  import { formatCount } from '../../program/problem';
  import type { Stride } from '../../program/stepping';
  import IconButton from '../IconButton.svelte';
  import type { Playback } from '../maze-view/playback.svelte';
  import type { Debugger } from './debugger.svelte';

  interface Props {
    debug: Debugger;
    playback: Playback;
    onclose: () => void;
  }
  const { debug, playback, onclose }: Props = $props();

  type Control = [Way, Stride, label: string, icon: Component, keys?: string, text?: string];
  type Way = 'ahead' | 'behind';
  const CONTROLS: Control[] = [
    ['behind', 'breakpoint', 'Previous breakpoint', ArrowLeftToLine],
    ['behind', 'out', 'Step out, backwards', CornerLeftUp, 'Ctrl+Shift+F11'],
    ['behind', 'over', 'Step over, backwards', UndoDot, 'Ctrl+F10'],
    ['behind', 'statement', 'Previous statement', ArrowLeft, 'Ctrl+F11', 'Previous'],
    ['ahead', 'statement', 'Next statement', ArrowRight, 'F11', 'Next'],
    ['ahead', 'over', 'Step over', RedoDot, 'F10'],
    ['ahead', 'out', 'Step out', CornerRightUp, 'Shift+F11'],
    ['ahead', 'breakpoint', 'Next breakpoint', ArrowRightToLine],
  ];

  const { steps, breaks } = $derived(playback.recording);
  const { position } = $derived(debug);

  function canGo(way: Way, stride: Stride): boolean {
    if (!position) return false;
    const { at, moment } = position;
    if (stride === 'breakpoint')
      return way === 'ahead' ? (breaks.at(-1) ?? 0) > at : (breaks[0] ?? Infinity) < at;
    if (way === 'behind') return at > 1;
    // The end of a run that was cut short is its last step.
    return moment.kind === 'events' || (moment.kind === 'step' && !playback.atEnd);
  }

  function onkeydown(event: KeyboardEvent): void {
    const { ctrlKey, metaKey, shiftKey, key } = event;
    const pressed = `${ctrlKey || metaKey ? 'Ctrl+' : ''}${shiftKey ? 'Shift+' : ''}${key}`;
    const control = CONTROLS.find(([, , , , keys]) => keys === pressed);
    if (!control || !position || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    const [way, stride] = control;
    // A key that is held down would otherwise go on stepping long after it is let go.
    if (canGo(way, stride) && !(event.repeat && debug.pending)) debug.step(way, stride);
  }
</script>

<svelte:window onkeydowncapture={onkeydown} />

<div class="bar">
  {#each CONTROLS as [way, stride, label, Icon, keys, text] (label)}
    <button
      class={['button', text ? 'small' : 'icon', way]}
      aria-label={label}
      title={keys ? `${label} (${keys})` : label}
      disabled={!canGo(way, stride)}
      onclick={() => debug.step(way, stride)}
    >
      <Icon />{#if text}<span>{text}</span>{/if}
    </button>
  {/each}
  <p class="fine-print">
    {#if position?.moment.kind === 'step'}
      Before statement {formatCount(position.at)} of {formatCount(steps)}
    {:else if position?.moment.kind === 'end'}At the end
    {:else if position}In statement {formatCount(Math.floor(position.at))} of {formatCount(steps)}
    {/if}
  </p>
  <IconButton label="Close the debugger" icon={X} onclick={onclose} />
</div>

<style>
  .bar {
    gap: 0 2px;
    padding: 2px 6px;
  }
  .bar > :global(.button.icon) {
    width: 28px;
  }
  .bar > :global(:last-child) {
    margin-left: auto;
  }
  .ahead {
    flex-direction: row-reverse;
  }
  p {
    flex: 1 1 0;
    margin: 0 0 0 4px;
    line-height: 1.2;
  }
  @container (max-width: 490px) {
    span {
      display: none;
    }
  }
  @container (max-width: 400px) {
    p {
      flex-basis: 100%;
      order: 1;
    }
  }
</style>
