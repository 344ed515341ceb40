<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from '../Dialog.svelte';
  import Notice from '../Notice.svelte';
  import type { OpenClass } from './open-class.svelte';

  interface Props {
    open: OpenClass;
    title: string;
    size?: 'large';
    onclose?: () => void;
    children: Snippet;
  }
  const { open, title, size, onclose, children }: Props = $props();

  function close(): void {
    onclose?.();
    open.show(null);
  }
</script>

<Dialog {title} {size} onclose={close}>
  {#if open.kept.isRefused}<Notice>
      This browser is not storing your changes. Close this, and press <b>Save to a file</b>.
    </Notice>{/if}
  {#if open.fault}<Notice><span class="faults">{open.fault}</span></Notice>{/if}
  {@render children()}
</Dialog>
