<script lang="ts">
  import type { CodeEditor, EditorOptions } from '../../browser/editor/code-editor';
  import { formatFile } from '../../browser/editor/format';
  import { isCodeFile } from '../../languages';
  import type { FileLine } from '../../program/breakpoints';
  import type { Place, Problem } from '../../program/problem';
  import { theme } from '../theme.svelte';
  import { codeSize, plainEditor, tabLeaves } from './editor-choices.svelte';
  import EditorTools from './EditorTools.svelte';
  import PlainEditor from './PlainEditor.svelte';

  interface Props {
    options: EditorOptions;
    files: Record<string, string>;
    active: string;
    problems?: Problem[];
    highlight?: { at: FileLine; kind: 'current' | 'faulty' } | null;
    breakpoints?: FileLine[];
    hidden?: boolean;
    /** Monaco is fetched once this is done, or has failed, so that it holds up nothing more urgent. */
    after?: () => Promise<void>;
  }
  const {
    options,
    files,
    active,
    problems = [],
    breakpoints = [],
    highlight,
    hidden,
    after,
  }: Props = $props();

  const NOTE_MS = 5000;
  const NOT_FORMATTED = {
    unreadable: 'Format cannot read this code, so nothing was changed. Fix its errors first.',
    'not-loaded': 'Format could not be loaded. Its first use needs a network. Connect, and reload.',
  };

  let container: HTMLElement;
  let plain = $state<PlainEditor>();
  let monaco = $state.raw<CodeEditor>();
  let failed = $state(false);

  let note = $state('');
  let noteTimer: ReturnType<typeof setTimeout>;
  /** From when the editor gets the focus, or a Tab, until another key is pressed. */
  let showsWayOut = $state(false);
  /** Ten times the size of the text, which an ancestor may set with `--code-size`. */
  let rulerWidth = $state(0);

  const fontSize = $derived(rulerWidth / 10 || codeSize.pixels);
  const isReadOnly = $derived(options.readOnly.includes(active));
  const hint = $derived.by(() => {
    if (monaco) return showsWayOut && !tabLeaves.on ? 'Esc, then Tab, leaves the editor.' : '';
    if (failed) return 'The full editor could not be loaded.';
    return plainEditor.on ? '' : 'The full editor is loading…';
  });
  const dotted = $derived([
    ...new Set(breakpoints.filter(({ file }) => file === active).map(({ line }) => line)),
  ]);

  export function focusOn(place: Place): void {
    (monaco ?? plain)?.focusOn(place);
  }

  /** Returns what to tell the learner. */
  async function tryFormat(): Promise<string> {
    const [file, before] = [active, files[active] ?? ''];
    const result = await formatFile(file, before);
    if (result.kind !== 'formatted') return NOT_FORMATTED[result.kind];
    if (active !== file || files[file] !== before) return 'The code changed. Press Format again.';
    if (result.code === before) return 'This code is already tidy.';
    (monaco ?? plain)?.rewrite(result.code);
    return 'Formatted.';
  }

  async function format(): Promise<void> {
    clearTimeout(noteTimer);
    note = 'Formatting…';
    note = await tryFormat();
    clearTimeout(noteTimer);
    noteTimer = setTimeout(() => (note = ''), NOTE_MS);
  }

  function tellOfPaste({ target }: Event, data: DataTransfer | null): void {
    if (isReadOnly || (target as Element).closest('.find-widget')) return;
    options.onPaste?.(data?.getData('text/plain') ?? '');
  }

  // The plain editor stands in until Monaco arrives and takes over its text and caret.
  $effect(() => {
    if (plainEditor.on) return;
    let wanted = true;
    Promise.allSettled([after?.()])
      .then(() => import('../../browser/editor/code-editor'))
      .then(({ CodeEditor }) => {
        if (!wanted) return;
        monaco = new CodeEditor(container, options);
        monaco.show(files, active);
        if (plain) monaco.takeOver(plain.caret());
      })
      .catch(() => (failed = true));
    return () => {
      wanted = false;
      monaco?.dispose();
      monaco = undefined;
    };
  });

  $effect(() => monaco?.setTheme(theme.name));
  $effect(() => monaco?.setFontSize(fontSize));
  $effect(() => monaco?.setTabLeaves(tabLeaves.on));
  $effect(() => monaco?.show(files, active));
  $effect(() => monaco?.showBreakpoints(dotted));
  $effect(() => monaco?.mark(problems));
  $effect(() => {
    void active;
    monaco?.highlight(highlight?.at ?? null, highlight?.kind ?? 'current');
  });
</script>

<div
  class="frame"
  translate="no"
  role="presentation"
  style:font-size="var(--code-size, {codeSize.pixels}px)"
  onfocusin={() => (showsWayOut = true)}
  onfocusout={() => (showsWayOut = false)}
  onkeydowncapture={({ key }) => (showsWayOut = key === 'Tab')}
  onpastecapture={(event) => tellOfPaste(event, event.clipboardData)}
  ondropcapture={(event) => tellOfPaste(event, event.dataTransfer)}
  {hidden}
>
  <div class="ruler" bind:clientWidth={rulerWidth}></div>
  <div class="monaco" bind:this={container}></div>
  {#if !monaco}
    {#key active}
      <PlainEditor
        bind:this={plain}
        file={active}
        text={files[active] ?? ''}
        readonly={isReadOnly}
        {fontSize}
        highlight={highlight?.at.file === active ? { ...highlight.at, kind: highlight.kind } : null}
        breakpoints={dotted}
        ontoggle={(line) => options.onToggleBreakpoint?.({ file: active, line })}
        onedit={(text) => options.onEdit(active, text)}
      />
    {/key}
  {/if}
</div>
{#if !hidden}
  <EditorTools
    {isReadOnly}
    canFormat={isCodeFile(active)}
    {note}
    {hint}
    onhistory={(step) => (monaco ?? plain)?.stepHistory(step)}
    onformat={format}
  />
{/if}

<style>
  .frame {
    position: relative;
    flex: 1;
    min-height: 90px;
  }
  .monaco {
    position: absolute;
    inset: 0;
  }
  .ruler {
    position: absolute;
    width: 10em;
  }
  .frame :global {
    .dory-current {
      background: var(--current-line);
    }
    .dory-faulty {
      background: var(--bad-wash);
    }
    .breakpoint::before {
      content: '';
      width: 11px;
      height: 11px;
      border-radius: 50%;
      background: #e0362c;
    }
  }
</style>
