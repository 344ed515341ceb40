<script lang="ts">
  import { whenCompilerIsLoaded } from '../browser/compiler';
  import { keepOffline, watchForUpdates, type Update } from '../browser/offline';
  import Notice from './Notice.svelte';

  /** `isBusy`: the page is fetching editor and compiler, which must not share the line. */
  const { isBusy }: { isBusy: boolean } = $props();

  const IDLE_MS = 3000;
  let update = $state.raw<Update | null>(null);
  let blocked = $state(false);

  watchForUpdates((offered) => (update = offered)).catch(() => {});
  // The editor is fetched after the compiler, and gets a head start.
  void whenCompilerIsLoaded.then(() => setTimeout(keepOffline, IDLE_MS));
  $effect(() => {
    if (isBusy) return;
    const timer = setTimeout(keepOffline, IDLE_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if update}
  <Notice>
    {blocked
      ? 'Close the other tabs of this site first.'
      : 'A new version is ready. Your saved work is kept.'}
    <button class="button small" onclick={async () => (blocked = !(await update!()))}>
      Update now
    </button>
    <button class="button small" onclick={() => (update = null)}>Later</button>
  </Notice>
{/if}
