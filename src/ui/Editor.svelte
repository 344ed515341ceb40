<script lang="ts">
  import { onMount } from 'svelte';
  import type { CodeEditor, EditorOptions, Line, Marked } from '../browser/editor/code-editor';
  import type { Place } from '../program/problem';
  import { theme } from './theme.svelte';
  import Notice from './Notice.svelte';

  interface Props {
    options: EditorOptions;
    files: Record<string, string>;
    active: string;
    problems?: Marked[];
    highlight?: { at: Line; kind: 'current' | 'faulty' } | null;
    hidden?: boolean;
    /** Called once the editor is there, or has failed to come. */
    onsettled?: () => void;
  }
  const { options, files, active, problems = [], highlight, hidden, onsettled }: Props = $props();

  let container: HTMLElement;
  let editor = $state.raw<CodeEditor>();
  let failed = $state(false);

  export function focusOn(place: Place): void {
    editor?.focusOn(place);
  }

  onMount(() => {
    let mounted = true;
    import('../browser/editor/code-editor')
      .then(({ CodeEditor }) => {
        if (mounted) editor = new CodeEditor(container, options);
      })
      .catch(() => (failed = true))
      .finally(() => mounted && onsettled?.());
    return () => {
      mounted = false;
      editor?.dispose();
    };
  });

  $effect(() => editor?.setTheme(theme.name));
  $effect(() => editor?.show(files, active));
  $effect(() => editor?.mark(problems));
  $effect(() => {
    void active;
    editor?.highlight(highlight?.at ?? null, highlight?.kind ?? 'current');
  });
</script>

{#if failed}
  <Notice>
    The editor could not be loaded. Check your connection.
    <button class="button small" onclick={() => location.reload()}>Reload</button>
  </Notice>
{/if}
<div class="frame" {hidden}>
  {#if !editor}<pre aria-busy="true">{files[active]}</pre>{/if}
  <div class="monaco" bind:this={container}></div>
</div>

<style>
  .frame {
    position: relative;
    flex: 1;
    min-height: 90px;
  }
  .monaco,
  pre {
    position: absolute;
    inset: 0;
  }
  pre {
    margin: 10px 10px 10px 48px;
    overflow: hidden;
    color: var(--muted);
    font-size: 14px;
    line-height: 19px;
  }
  .monaco :global {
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
