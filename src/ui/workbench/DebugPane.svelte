<script lang="ts">
  import Notice from '../Notice.svelte';
  import type { Panes } from './panes.svelte';
  import type { Session } from './session.svelte';

  /** The debugger, which is loaded when it is first opened. */
  const { session, panes }: { session: Session; panes: Panes } = $props();
</script>

{#await import('./DebugPanel.svelte') then { default: DebugPanel }}
  <DebugPanel {session} {panes} />
{:catch}<Notice>The debugger could not be loaded. Check your connection, and reload.</Notice>
{/await}
