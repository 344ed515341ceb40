<script lang="ts">
  import Smaller from '@lucide/svelte/icons/a-arrow-down';
  import Larger from '@lucide/svelte/icons/a-arrow-up';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import IconButton from '../IconButton.svelte';
  import { codeSize, plainEditor, tabLeaves } from './editor-choices.svelte';

  interface Props {
    isReadOnly: boolean;
    canFormat: boolean;
    /** Shown over the corner of the code, so that it takes no height. */
    note: string;
    /** The same, but not spoken. */
    hint: string;
    onhistory: (step: 'undo' | 'redo') => void;
    onformat: () => void;
  }
  const { isReadOnly, canFormat, note, hint, onhistory, onformat }: Props = $props();
</script>

<div class="editor-tools row fine-print" role="group" aria-label="Editor tools">
  <IconButton
    label="Undo typing"
    icon={Undo}
    disabled={isReadOnly}
    onclick={() => onhistory('undo')}
  />
  <IconButton
    label="Redo typing"
    icon={Redo}
    disabled={isReadOnly}
    onclick={() => onhistory('redo')}
  />
  <button
    class="button"
    title="Tidy the spaces and lines of this file"
    disabled={isReadOnly || !canFormat}
    onclick={onformat}
  >
    Format
  </button>
  <IconButton label="Smaller text" icon={Smaller} onclick={() => codeSize.change(-1)} />
  <IconButton label="Larger text" icon={Larger} onclick={() => codeSize.change(1)} />
  <span class="spacer"></span>
  {#if !plainEditor.on}<label class="lined-up tab-choice">
      <input type="checkbox" bind:checked={tabLeaves.on} />Tab always leaves
    </label>{/if}
  <label class="lined-up">
    <input type="checkbox" bind:checked={plainEditor.on} />Plain editor
  </label>
  <p class={{ note }}><span aria-live="polite">{note}</span>{note ? '' : hint}</p>
</div>

<style>
  div {
    position: relative;
    flex: none;
    gap: 0;
    padding: 0 4px;
  }
  .editor-tools :global(.button.button) {
    width: auto;
    min-width: 26px;
    min-height: 24px;
    padding: 0 4px;
    border-color: transparent;
    font-size: 12px;
  }
  label {
    min-height: 24px;
    margin-right: 6px;
  }
  /* A phone has no room for it, and no Tab key. */
  @media (max-width: 420px) and (pointer: coarse) {
    .tab-choice {
      display: none;
    }
  }
  p {
    position: absolute;
    right: 16px;
    bottom: 100%;
    max-width: calc(100% - 32px);
    border-radius: 6px;
    background: var(--panel);
    pointer-events: none;
  }
  .note {
    padding: 3px 10px;
    background: var(--text);
    color: var(--panel);
  }
</style>
