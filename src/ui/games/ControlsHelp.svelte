<script lang="ts">
  import Pointer from '@lucide/svelte/icons/pointer';
  import { touchScreen } from './touch-screen';

  const { gesture }: { gesture: string } = $props();
</script>

<div class="help row note">
  {#if touchScreen.current}
    <span class="alone lined-up"><Pointer />To steer, {gesture}.</span>
  {:else}
    {#each [['The arrow keys', '↑←↓→'], ['W, A, S and D', 'WASD']] as const as [name, keys] (name)}
      <span class="keys" role="img" aria-label={name}>
        {#each keys as key (key)}<kbd>{key}</kbd>{/each}
      </span>
      or
    {/each}
    <span class="gesture"><Pointer />{gesture}</span>
  {/if}
</div>

<style>
  .help {
    justify-content: center;
    gap: 8px;
  }
  .keys {
    display: grid;
    grid-template: repeat(2, 22px) / repeat(3, 22px);
    gap: 2px;
  }
  kbd {
    grid-row: 2;
    border: 1px solid var(--muted);
    border-bottom-width: 2px;
    border-radius: 5px;
    color: var(--text);
    font-size: 12px;
    font-weight: 700;
  }
  kbd:first-child {
    grid-area: 1 / 2;
  }
  .alone {
    gap: 6px;
    color: var(--text);
  }
  .gesture {
    display: grid;
    justify-items: center;
    max-width: 70px;
    color: var(--text);
    line-height: 1.15;
  }
</style>
