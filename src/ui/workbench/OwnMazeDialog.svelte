<script lang="ts">
  import { untrack } from 'svelte';
  import { writeMaze } from '../../maze/maze-text';
  import Dialog from '../Dialog.svelte';
  import MazeEditor from '../maze-editor/MazeEditor.svelte';
  import type { SavedFiles } from '../saving/saved-files.svelte';
  import type { Session } from './session.svelte';

  const props: { session: Session; ownMazes: SavedFiles; onclose: () => void } = $props();
  const { session, ownMazes, onclose } = untrack(() => props);
  const { shelf } = session;

  /** A maze that came with the course is edited as a copy. */
  const isOwn = Object.hasOwn(ownMazes.files, shelf.picked.name);
  const name = isOwn ? shelf.picked.name : ownMazes.freeName('My maze', '.txt');

  function onchange(text: string): void {
    if (!shelf.read(name, text)) return;
    ownMazes.edit(name, text);
    session.clear();
  }

  function close(): void {
    shelf.fault = null;
    onclose();
  }

  function remove(): void {
    ownMazes.discard(name);
    shelf.remove(name);
    session.clear();
    close();
  }
</script>

<Dialog title="Edit {name}" size="large" onclose={close}>
  {#key ownMazes.generation}<MazeEditor
      {name}
      text={ownMazes.files[name] ?? writeMaze(shelf.maze)}
      {onchange}
    />{/key}
  <div>
    <button class="button primary" onclick={close}>Done</button>
    {#if isOwn}<button class="button" onclick={remove}>Delete this maze</button>{/if}
  </div>
</Dialog>
