<script lang="ts">
  import type { Language } from '../../languages/language';
  import { tokensOf } from '../lesson/code-colors';

  const { text, language }: { text: string; language: Language } = $props();
</script>

<code translate="no" style:--indent={text.search(/\S|$/)}>
  {#each tokensOf(text, language) as token, index (index)}<span class={token.kind}>
      {token.text}
    </span>{/each}
</code>

<style>
  code {
    --hang: calc((var(--indent) + 3) * 1ch);
    display: block;
    min-width: 0;
    padding-left: var(--hang);
    font-size: inherit;
    text-indent: calc(-1 * var(--hang));
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  .comment {
    color: var(--muted);
  }
  .text {
    color: var(--good);
  }
  .number {
    color: var(--warn);
  }
  .keyword {
    color: var(--accent);
    font-weight: 700;
  }
</style>
