<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import History from '@lucide/svelte/icons/history';
  import Plus from '@lucide/svelte/icons/plus';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import X from '@lucide/svelte/icons/x';
  import FileButton from '../FileButton.svelte';
  import IconButton from '../IconButton.svelte';
  import Notice from '../Notice.svelte';
  import { openFiles } from '../sharing/arrivals.svelte';
  import type { Workspace } from './workspace.svelte';

  interface Props {
    workspace: Workspace;
    names: string[];
    active: string;
    /** Whether it has the buttons that add, open and restore files. */
    hasTools: boolean;
    showHistory: boolean;
  }
  let { workspace, names, active, hasTools, showHistory = $bindable() }: Props = $props();

  const { takesFiles, mainFile, language, lesson } = $derived(workspace.activity);
  const removable = $derived(takesFiles && active !== mainFile);
  let newName = $state<string | null>(null);
  let fault = $state<string | null>(null);

  function add(event: SubmitEvent): void {
    event.preventDefault();
    fault = workspace.addFile(newName ?? '');
    if (!fault) newName = null;
  }

  async function upload(file: File): Promise<void> {
    fault = await openFiles([file]);
  }

  function open(name: string): void {
    workspace.active = name;
    showHistory = false;
  }
</script>

<div class="tabs">
  {#each names as name (name)}
    <button
      class="tab"
      translate="no"
      aria-pressed={active === name && !showHistory}
      onclick={() => open(name)}
    >
      {name}
    </button>
  {/each}
  {#if hasTools}
    {#if takesFiles && !lesson?.frame}<IconButton
        label="Add a file"
        icon={Plus}
        onclick={() => (newName = '')}
      />{/if}
    <span class="spacer"></span>
    {#if removable}
      <IconButton label="Delete {active}" icon={Trash2} onclick={() => workspace.discard(active)} />
    {/if}
    <FileButton label="Open a file in the editor" iconOnly onfile={upload} />
    <IconButton label="Download" icon={Download} onclick={() => workspace.download()} />
    <IconButton
      label="History"
      icon={History}
      aria-pressed={showHistory}
      onclick={() => (showHistory = !showHistory)}
    />
    <IconButton
      label="Reset"
      title="Reset to the starter. Your work stays in History."
      icon={RotateCcw}
      onclick={() => workspace.reset()}
    />
  {/if}
</div>

{#if newName !== null}
  <form class="bar" onsubmit={add}>
    <input
      class="field spacer"
      aria-label="File name"
      placeholder="helper{language.ending}"
      bind:value={newName}
      {@attach (input) => input.focus()}
    />
    <button class="button">Add</button>
    <IconButton label="Cancel" icon={X} onclick={() => (newName = fault = null)} />
  </form>
{/if}
{#if fault}<Notice>{fault}</Notice>{/if}
