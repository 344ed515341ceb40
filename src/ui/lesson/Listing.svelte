<script lang="ts">
  import type { Language } from '../../languages/language';
  import { tokensOf, type Token } from './code-colors';

  interface Props {
    text: string;
    /** Unset for a plan, which is in plain words. */
    language?: Language;
    /** The line to light, counted from 1. */
    lit?: number;
    isFaulty?: boolean;
  }
  const { text, language, lit = 0, isFaulty = false }: Props = $props();

  const lines = $derived(text.trimEnd().split('\n'));
  const tokensIn = (line: string): Token[] =>
    language ? tokensOf(line, language) : [{ text: line }];

  /** Scrolls only the listing, so that the page stays where the reader has it. */
  function follow(box: HTMLElement): void {
    const line = box.children[lit - 1];
    const scrolls = box.scrollHeight > box.clientHeight;
    if (scrolls) box.tabIndex = 0;
    if (!scrolls || !(line instanceof HTMLElement)) return;
    const above = line.offsetTop - box.scrollTop;
    if (above < 0 || above + line.offsetHeight > box.clientHeight)
      box.scrollTop = line.offsetTop - box.clientHeight / 2;
  }
</script>

<div class="listing" translate={language && 'no'} {@attach follow}>
  {#each lines as line, index (index)}
    <div
      class={{ faulty: isFaulty }}
      aria-current={index + 1 === lit ? 'step' : undefined}
      style:--indent={line.search(/\S|$/)}
    >
      {#each tokensIn(line) as token, at (at)}<span class={token.kind}>{token.text}</span>{/each}
    </div>
  {/each}
</div>

<style>
  .listing {
    position: relative;
    max-height: var(--listing-height, none);
    padding: 7px 0;
    overflow: auto;
    border: 1px solid var(--border);
    border-radius: 7px;
    background: var(--sunken);
    font: var(--listing-size, 13px) / 1.45 var(--mono);
  }
  /* A long line continues below, further in than it began, so that its depth stays clear. */
  .listing > div {
    --hang: calc((var(--indent) + 3) * 1ch);
    min-height: 1.45em;
    padding: 0 6px 0 calc(9px + var(--hang));
    text-indent: calc(-1 * var(--hang));
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  [aria-current] {
    background: var(--current-line);
    box-shadow: inset 3px 0 var(--warn);
  }
  [aria-current].faulty {
    background: var(--bad-wash);
    box-shadow: inset 3px 0 var(--bad);
  }
  .comment {
    color: var(--muted);
    font-style: italic;
  }
  .text {
    color: var(--good);
  }
  .number {
    color: var(--warn);
  }
  .keyword {
    color: var(--accent);
  }
</style>
