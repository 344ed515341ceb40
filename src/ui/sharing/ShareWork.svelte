<script lang="ts">
  import type { Session } from '../workbench/session.svelte';
  import ShareDialog from './ShareDialog.svelte';
  import { workOf } from './shared-work';

  const { session, onclose }: { session: Session; onclose: () => void } = $props();
</script>

<ShareDialog
  name="my work"
  about="To ask for help: whoever opens this gets a copy of your work as it is now, with the lesson, this {session
    .shelf.picked.call
    ? 'call'
    : 'maze'} and seed, the lines that you typed, and what Check said."
  make={() => ({ kind: 'work', work: workOf(session) })}
  {onclose}
/>
