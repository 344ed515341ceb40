<script lang="ts">
  import { isCode, languageOfCode } from '../../grading/download/file-names';
  import type { Source } from '../../program/program';
  import Listing from '../lesson/Listing.svelte';

  const { source }: { source: Source } = $props();

  /** Colouring more than this would hold up the page. */
  const MOST_COLORED = 30_000;
  const names = $derived([...new Set([source.entry, ...Object.keys(source.files)])]);
</script>

{#each names as name (name)}
  {const text = $derived(source.files[name] ?? '')}
  <div translate="no">
    <p class="note">{name}</p>
    <Listing
      {text}
      language={isCode(name) && text.length < MOST_COLORED ? languageOfCode(name) : undefined}
    />
  </div>
{/each}

<style>
  /* Failures name their lines by number. */
  div :global(.listing) {
    padding-left: 4ch;
    counter-reset: line;
  }
  div :global(.listing > div::before) {
    position: absolute;
    left: 0;
    width: 4ch;
    color: var(--muted);
    content: counter(line);
    counter-increment: line;
    text-align: right;
    text-indent: 0;
    white-space: nowrap;
  }
</style>
