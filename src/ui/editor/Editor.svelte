<script lang="ts">
  import type { CodeEditor, EditorOptions } from '../../browser/editor/code-editor';
  import type { FileLine } from '../../program/breakpoints';
  import type { Place, Problem } from '../../program/problem';
  import { theme } from '../theme.svelte';
  import { plainEditor, tabLeaves } from './editor-choices.svelte';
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

  let container: HTMLElement;
  let plain = $state<PlainEditor>();
  let monaco = $state.raw<CodeEditor>();
  let failed = $state(false);

  const dotted = $derived([
    ...new Set(breakpoints.filter(({ file }) => file === active).map(({ line }) => line)),
  ]);

  export function focusOn(place: Place): void {
    (monaco ?? plain)?.focusOn(place);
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
  $effect(() => monaco?.setTabLeaves(tabLeaves.on));
  $effect(() => monaco?.show(files, active));
  $effect(() => monaco?.showBreakpoints(dotted));
  $effect(() => monaco?.mark(problems));
  $effect(() => {
    void active;
    monaco?.highlight(highlight?.at ?? null, highlight?.kind ?? 'current');
  });
</script>

<div class="frame" {hidden}>
  <div class="monaco" bind:this={container}></div>
  {#if !monaco}
    {#key active}
      <PlainEditor
        bind:this={plain}
        file={active}
        text={files[active] ?? ''}
        readonly={options.readOnly.includes(active)}
        highlight={highlight?.at.file === active ? { ...highlight.at, kind: highlight.kind } : null}
        breakpoints={dotted}
        ontoggle={(line) => options.onToggleBreakpoint?.({ file: active, line })}
        onedit={(text) => options.onEdit(active, text)}
      />
    {/key}
  {/if}
</div>
{#if !hidden}
  <p class="row fine-print">
    <span class="spacer">
      {#if monaco}{tabLeaves.on ? '' : 'Esc, then Tab, leaves the editor.'}
      {:else if failed}The full editor could not be loaded.
      {:else if !plainEditor.on}The full editor is on its way…{/if}
    </span>
    {#if !plainEditor.on}<label class="lined-up">
        <input type="checkbox" bind:checked={tabLeaves.on} />Tab always leaves
      </label>{/if}
    <label class="lined-up">
      <input type="checkbox" bind:checked={plainEditor.on} />Plain editor
    </label>
  </p>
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
  p {
    flex: none;
    gap: 0 12px;
    padding: 0 10px;
  }
  label {
    min-height: 24px;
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
