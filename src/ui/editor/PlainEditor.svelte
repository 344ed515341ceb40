<script lang="ts">
  import type { Caret } from '../../browser/editor/code-editor';
  import { indentAfter } from '../../browser/editor/indentation';
  import type { Place } from '../../program/problem';

  interface Props {
    file: string;
    text: string;
    readonly: boolean;
    highlight: { line: number; kind: string } | null;
    breakpoints: number[];
    ontoggle: (line: number) => void;
    onedit: (text: string) => void;
  }
  const { file, text, readonly, highlight, breakpoints, ontoggle, onedit }: Props = $props();

  /** As in the styles below. */
  const LINE_PX = 19;
  const PADDING_PX = 10;
  const topOf = (line: number): number => PADDING_PX + (line - 1) * LINE_PX;

  let area: HTMLTextAreaElement;
  let scrolled = $state(0);
  const lines = $derived(text.split('\n'));
  const numbers = $derived(lines.map((_, index) => index + 1).join('\n'));

  const litLine = $derived(highlight?.line);
  $effect(() => {
    if (!litLine) return;
    const top = topOf(litLine);
    if (top < area.scrollTop || top + LINE_PX > area.scrollTop + area.clientHeight)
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

  function toggleAt({ offsetY }: MouseEvent): void {
    const line = Math.floor((offsetY - PADDING_PX) / LINE_PX) + 1;
    if (line >= 1 && line <= lines.length) ontoggle(line);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'F9') ontoggle(area.value.slice(0, area.selectionStart).split('\n').length);
    if (event.key !== 'Enter' || event.isComposing || readonly) return;
    const indent = indentAfter(area.value.slice(0, area.selectionStart).split('\n').at(-1)!, file);
    // The only way to insert text that the browser's own undo knows of.
    if (document.execCommand('insertText', false, `\n${indent}`)) event.preventDefault();
  }
</script>

<div class="plain">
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
    font: 13.5px/19px var(--mono);
  }
  pre {
    position: relative;
    width: 39px;
    color: var(--muted);
    text-align: right;
  }
  span {
    position: absolute;
    width: 100%;
    height: 19px;
  }
  .breakpoint {
    padding-left: 3px;
  }
  textarea {
    position: absolute;
    inset: 0 0 0 49px;
    width: calc(100% - 49px);
    height: 100%;
    border: 0;
    outline-offset: -2px;
    background: none;
    color: inherit;
    resize: none;
  }
</style>
