<script lang="ts">
  import { watchLanguagesInUse } from '../browser/compiler';
  import { keepOffline, watchForUpdates, type Update } from '../browser/offline';
  import Notice from './Notice.svelte';
  import { offline } from './offline-state.svelte';

  interface Props {
    /** The page is fetching editor and compiler, which must not share the line. */
    isBusy: boolean;
    /** The learner's, where that is known before they have used it. */
    language: string | undefined;
  }
  const { isBusy, language }: Props = $props();

  const IDLE_MS = 3000;
  let update = $state.raw<Update | null>(null);
  let blocked = $state(false);

  async function keep(wanted?: string): Promise<void> {
    offline.languages = await keepOffline(wanted);
  }

  watchForUpdates((offered) => (update = offered)).catch(() => {});
  // The editor is fetched after the compiler, and gets a head start.
  watchLanguagesInUse((used) => setTimeout(keep, IDLE_MS, used));
  $effect(() => {
    if (isBusy) return;
    const timer = setTimeout(keep, IDLE_MS, language);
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
