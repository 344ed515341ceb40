<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    line: number;
    lit?: 'current' | 'faulty';
    hasBreakpoint: boolean;
    ontoggle: () => void;
    children: Snippet;
  }
  const { line, lit, hasBreakpoint, ontoggle, children }: Props = $props();
</script>

<div class={lit} data-line={line}>
  <button
    tabindex="-1"
    aria-label="Breakpoint on line {line}"
    aria-pressed={hasBreakpoint}
    onclick={ontoggle}
  >
    {line}
  </button>
  {@render children()}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 2.9em minmax(0, 1fr);
    align-items: center;
    padding-right: 10px;
  }
  .current {
    --tile: color-mix(in srgb, #ffd84a 28%, var(--panel));
    background: var(--current-line);
  }
  .faulty {
    --tile: var(--bad-wash);
    background: var(--bad-wash);
  }
  button {
    min-height: 24px;
    padding-right: 0.6em;
    color: var(--muted);
    font-family: var(--mono);
    text-align: right;
  }
  [aria-pressed='true'] {
    background: radial-gradient(circle at 0.65em 50%, #e0362c 0.38em, transparent 0.43em);
  }
</style>
