<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import { tick } from 'svelte';
  import IconButton from '../IconButton.svelte';

  interface Props {
    /** What is moved, where several things have these buttons. */
    name?: string;
    canMove: (step: -1 | 1) => boolean;
    onmove: (step: -1 | 1) => void;
  }
  const { name, canMove, onmove }: Props = $props();
  let pair: HTMLElement;

  /** A button loses the focus when its row is moved, or when it can go no further. */
  async function move(step: -1 | 1): Promise<void> {
    const buttons = [...pair.querySelectorAll('button')];
    onmove(step);
    await tick();
    (step < 0 ? buttons : buttons.reverse()).find(({ disabled }) => !disabled)?.focus();
  }
</script>

<span bind:this={pair}>
  <IconButton
    label={name ? `Move ${name} up` : 'Move up'}
    icon={ArrowUp}
    disabled={!canMove(-1)}
    onclick={() => move(-1)}
  />
  <IconButton
    label={name ? `Move ${name} down` : 'Move down'}
    icon={ArrowDown}
    disabled={!canMove(1)}
    onclick={() => move(1)}
  />
</span>

<style>
  span {
    display: flex;
    flex: none;
  }
</style>
