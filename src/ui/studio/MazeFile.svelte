<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { Snippet } from 'svelte';
  import { isPrivate } from '../../course/test-mazes';
  import IconButton from '../IconButton.svelte';
  import MazeEditor from '../maze-editor/MazeEditor.svelte';
  import Notice from '../Notice.svelte';

  interface Props {
    path: string;
    text: string;
    onchange: (text: string) => void;
    /** Returns false if the path is taken. */
    onrename: (path: string) => boolean;
    ondelete: () => void;
    /** Why it cannot have this path, if it cannot. */
    refusalOf?: (path: string) => string | undefined;
    beside?: Snippet;
    /** The folders that it can be moved between, each with its description. */
    folders?: Record<string, string>;
    children?: Snippet;
  }
  const { path, text, onchange, onrename, ondelete, refusalOf, beside, folders, children }: Props =
    $props();

  const [folder, file] = $derived(path.split('/') as [string, string]);
  let fault = $state('');

  function move(toFolder: string, name: string): void {
    const stem = name.trim().replace(/\.txt$/i, '');
    const refusal = refusalOf?.(`${toFolder}/${stem}.txt`);
    if (!/^[\p{L}\d][\p{L}\d _-]*$/u.test(stem))
      fault = 'A name can have letters, digits, spaces, - and _.';
    else if (refusal) fault = refusal;
    else if (!onrename(`${toFolder}/${stem}.txt`))
      fault = `There is already a ${toFolder}/${stem}.txt.`;
  }
</script>

<div class="stack spacer">
  <div class="row">
    <input
      class="field"
      aria-label="Name of the maze"
      value={file}
      onchange={(event) => move(folder, event.currentTarget.value)}
    />
    {#if folders}
      <select
        class="field"
        aria-label="Who sees this maze"
        value={folder}
        onchange={(event) => move(event.currentTarget.value, file)}
      >
        {#each Object.entries(folders) as [value, label] (value)}<option {value}>
            {label}
          </option>{/each}
      </select>
    {/if}
    <IconButton label="Delete this maze" icon={Trash} onclick={ondelete} />
    <span class="spacer"></span>
    {@render children?.()}
  </div>
  {#if fault}<Notice>{fault}</Notice>{/if}
  <MazeEditor name={file} {text} {onchange} {beside} shareable={!isPrivate(path)} />
</div>
