<script lang="ts">
  import User from '@lucide/svelte/icons/user';
  import { onMount } from 'svelte';
  import { currentLearner } from '../../browser/learner';
  import { workWatchers } from '../../browser/work-store';
  import { arrivals } from '../sharing/arrivals.svelte';
  import { presence } from './presence.svelte';

  /** Until then there is no file to save to and nothing to remind of, so that code is not loaded. */
  let hasWork = $state(currentLearner().hasFile === true);
  onMount(() => {
    const watcher = (): void => void (hasWork = true);
    workWatchers.add(watcher);
    return () => workWatchers.delete(watcher);
  });

  function open(): void {
    hasWork = true;
    import('./dialogs')
      .then(({ showMyWork }) => showMyWork())
      .catch(
        () => (arrivals.news = 'This could not be loaded. Check your connection, and reload.'),
      );
  }
</script>

<div>
  {#if hasWork}
    {#await import('./CopyState.svelte') then { default: CopyState }}<CopyState
      />{:catch}<!-- The button says so when it is pressed. -->{/await}
  {/if}
  <button onclick={open} title="Your name, and your work" aria-haspopup="dialog">
    <User size={18} />
    {#if presence.name}<bdi translate="no">{presence.name}</bdi>{:else}My work{/if}
  </button>
</div>

<style>
  div,
  div :global(button) {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  div :global(button) {
    height: 34px;
    padding: 0 8px;
    border-radius: 7px;
    outline-color: #fff;
    font-size: 14px;
    white-space: nowrap;
  }
  div :global(button:hover) {
    background: #ffffff26;
  }
  bdi {
    max-width: min(130px, 22vw);
    overflow: hidden;
    font-weight: 700;
    text-overflow: ellipsis;
  }
</style>
