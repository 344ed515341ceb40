<script lang="ts">
  import type { Caret } from '../../browser/editor/code-editor';
  import type { Place } from '../../program/problem';

  interface Props {
    text: string;
    readonly: boolean;
    highlight: { line: number; kind: string } | null;
    onedit: (text: string) => void;
  }
  const { text, readonly, highlight, onedit }: Props = $props();

  let area: HTMLTextAreaElement;
  let scrolled = $state(0);
  const lines = $derived(text.split('\n'));
  const numbers = $derived(lines.map((_, index) => index + 1).join('\n'));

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

  /** A new line starts as far in as the one before. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing || readonly) return;
    const [indent] = /^ */.exec(area.value.slice(0, area.selectionStart).split('\n').at(-1)!)!;
    // The only way to insert text that the browser's own undo knows of.
    if (document.execCommand('insertText', false, `\n${indent}`)) event.preventDefault();
  }
</script>

<div class="plain">
  <div aria-hidden="true" style:translate="0 {-scrolled}px">
    {#if highlight}<span
        class="dory-{highlight.kind}"
        style:top="{10 + (highlight.line - 1) * 19}px"
      ></span>{/if}
    <pre>{numbers}</pre>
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
    width: 35px;
    color: var(--muted);
    text-align: right;
  }
  span {
    position: absolute;
    width: 100%;
    height: 19px;
  }
  textarea {
    position: absolute;
    inset: 0 0 0 45px;
    width: calc(100% - 45px);
    height: 100%;
    border: 0;
    outline-offset: -2px;
    background: none;
    color: inherit;
    resize: none;
  }
</style>
