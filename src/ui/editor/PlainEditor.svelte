<script lang="ts">
  import type { Caret } from '../../browser/editor/code-editor';
  import { indentAfter } from '../../browser/editor/indentation';
  import type { Place } from '../../program/problem';

  interface Props {
    file: string;
    text: string;
    readonly: boolean;
    /** In pixels. */
    fontSize: number;
    highlight: { line: number; kind: string } | null;
    breakpoints: number[];
    ontoggle: (line: number) => void;
    onedit: (text: string) => void;
  }
  const { file, text, readonly, fontSize, highlight, breakpoints, ontoggle, onedit }: Props =
    $props();

  const linePx = $derived(Math.round(fontSize * 1.4));
  /** As in the styles below. */
  const PADDING_PX = 10;
  const topOf = (line: number): number => PADDING_PX + (line - 1) * linePx;

  let area: HTMLTextAreaElement;
  let scrolled = $state(0);
  const lines = $derived(text.split('\n'));
  const numbers = $derived(lines.map((_, index) => index + 1).join('\n'));

  const litLine = $derived(highlight?.line);
  $effect(() => {
    if (!litLine) return;
    const top = topOf(litLine);
    if (top < area.scrollTop || top + linePx > area.scrollTop + area.clientHeight)
      area.scrollTop = top - area.clientHeight / 2;
  });

  export function caret(): Caret {
    return {
      start: area.selectionStart,
      end: area.selectionEnd,
      focused: document.activeElement === area,
    };
  }

  export function focusOn({ line, column }: Place): void {
    const at = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, column - 1);
    area.setSelectionRange(at, at);
    area.focus();
  }

  /** Replaces the text, as one step for Undo. */
  export function rewrite(replacement: string): void {
    const { selectionStart, scrollTop } = area;
    area.select();
    if (!command('insertText', replacement)) onedit(replacement);
    area.setSelectionRange(selectionStart, selectionStart);
    area.scrollTop = scrollTop;
  }

  export function stepHistory(step: 'undo' | 'redo'): void {
    command(step);
  }

  /** The browser's own undo knows only of such commands, and they act on what has the focus. */
  function command(name: string, value?: string): boolean {
    const focused = document.activeElement as HTMLElement | null;
    area.focus();
    const isDone = document.execCommand(name, false, value);
    focused?.focus();
    return isDone;
  }

  function toggleAt({ offsetY }: MouseEvent): void {
    const line = Math.floor((offsetY - PADDING_PX) / linePx) + 1;
    if (line >= 1 && line <= lines.length) ontoggle(line);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'F9') ontoggle(area.value.slice(0, area.selectionStart).split('\n').length);
    if (event.key !== 'Enter' || event.isComposing || readonly) return;
    const indent = indentAfter(area.value.slice(0, area.selectionStart).split('\n').at(-1)!, file);
    if (command('insertText', `\n${indent}`)) event.preventDefault();
  }
</script>

<div class="plain" style:--line="{linePx}px">
  <div aria-hidden="true" style:translate="0 {-scrolled}px">
    {#if highlight}<span class="dory-{highlight.kind}" style:top="{topOf(highlight.line)}px"
      ></span>{/if}
    {#each breakpoints as line (line)}
      <span class="breakpoint lined-up" style:top="{topOf(line)}px"></span>
    {/each}
    <pre role="presentation" onclick={toggleAt}>{numbers}</pre>
  </div>
  <textarea
    bind:this={area}
    aria-label="Code editor"
    wrap="off"
    spellcheck="false"
    autocapitalize="off"
    autocomplete="off"
    {...{ autocorrect: 'off' }}
    {readonly}
    value={text}
    {onkeydown}
    oninput={() => onedit(area.value)}
    onscroll={() => (scrolled = area.scrollTop)}></textarea>
</div>

<style>
  .plain {
    position: absolute;
    inset: 0;
    overflow: hidden;
  }
  pre,
  textarea {
    margin: 0;
    padding: 10px 0;
    font: 1em / var(--line) var(--mono);
  }
  pre {
    position: relative;
    width: 2.9em;
    color: var(--muted);
    text-align: right;
  }
  span {
    position: absolute;
    width: 100%;
    height: var(--line);
  }
  .breakpoint {
    padding-left: 3px;
  }
  textarea {
    position: absolute;
    inset: 0 0 0 3.6em;
    width: calc(100% - 3.6em);
    height: 100%;
    border: 0;
    outline-offset: -2px;
    background: none;
    color: inherit;
    resize: none;
  }
</style>
