<script lang="ts">
  import { onDestroy, untrack } from 'svelte';

  interface Props {
    label: string;
    text: string;
    /** The first one is kept, so that what was typed goes to whom it was typed for. */
    onsave: (text: string) => void;
  }
  const props: Props = $props();
  const onsave = untrack(() => props.onsave);

  const PAUSE_MS = 500;
  /** Null while all that was typed is saved. */
  let typed: string | null = null;
  let timer: ReturnType<typeof setTimeout>;

  function save(): void {
    clearTimeout(timer);
    const text = typed;
    typed = null;
    // A box loses the focus as it is taken off the page, when no state may change.
    if (text !== null) queueMicrotask(() => onsave(text));
  }

  function oninput({ currentTarget }: { currentTarget: HTMLTextAreaElement }): void {
    typed = currentTarget.value;
    clearTimeout(timer);
    timer = setTimeout(save, PAUSE_MS);
  }

  function follow(box: HTMLTextAreaElement): void {
    const { text } = props;
    if (typed === null && box.value.trim() !== text.trim()) box.value = text;
  }

  onDestroy(save);
</script>

<svelte:window
  onbeforeunload={(event) => {
    if (typed !== null) event.preventDefault();
    save();
  }}
/>

<label class="labelled">
  {props.label}
  <textarea class="field" rows="2" maxlength="5000" {oninput} onblur={save} {@attach follow}
  ></textarea>
</label>

<style>
  label textarea.field {
    font-family: inherit;
    font-size: 14px;
    resize: vertical;
  }
</style>
