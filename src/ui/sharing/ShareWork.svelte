<script lang="ts">
  import type { Parcel } from '../../course/parcel';
  import { writeMaze } from '../../maze/maze-text';
  import type { Session } from '../workbench/session.svelte';
  import ShareDialog from './ShareDialog.svelte';

  const { session, onclose }: { session: Session; onclose: () => void } = $props();

  function make(): Parcel {
    const { workspace, shelf, seed } = session;
    const { lesson, abilities, rival } = workspace.activity;
    const maze = { name: shelf.picked.name, text: writeMaze(shelf.maze) };
    if (rival !== null) return { kind: 'maze', maze };
    const about = { title: lesson?.title ?? 'Playground', lesson: lesson?.id ?? null };
    return { kind: 'work', work: { ...about, abilities, files: workspace.files, maze, seed } };
  }
</script>

<ShareDialog
  name="my work"
  about="To ask for help: whoever opens this gets a copy of your work as it is now, with this maze and seed."
  {make}
  {onclose}
/>
