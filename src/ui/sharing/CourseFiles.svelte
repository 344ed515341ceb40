<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Undo from '@lucide/svelte/icons/undo-2';
  import X from '@lucide/svelte/icons/x';
  import { allReceived, discard, keep, type Received } from '../../browser/inbox';
  import FileButton from '../FileButton.svelte';
  import IconButton from '../IconButton.svelte';
  import HandInContents from '../learners/HandInContents.svelte';
  import Notice from '../Notice.svelte';
  import { openFiles } from './arrivals.svelte';

  let fault = $state('');
  /** One that is taken off keeps its row, so that a double-click cannot reach the next. */
  let rows = $state<(Received & { isOff?: boolean })[]>([]);
  void allReceived().then((all) => (rows = all));

  async function save(): Promise<void> {
    try {
      await (await import('../learners/download-work')).downloadWork();
    } catch (error) {
      fault = `Your work could not be downloaded. ${(error as Error).message}`;
    }
  }

  function toggle(row: (typeof rows)[number], { detail }: MouseEvent): void {
    // The second click of a double-click would undo the first.
    if (detail > 1) return;
    row.isOff = !row.isOff;
    void (row.isOff ? discard(row.key) : keep(row.packed, row.title, row.path, row.openedAt));
  }
</script>

<section>
  <div class="bar">
    <button class="button" onclick={save}><Download />Download my work</button>
    <FileButton label="Open a file" onfile={async (file) => (fault = await openFiles([file]))} />
    <span>Carry your work to another computer, or open a .dory file that you were sent.</span>
  </div>
  <p class="note"><HandInContents /></p>
  {#if fault}<Notice>{fault}</Notice>{/if}
  {#if rows.length > 0}
    <h2 class="caption">Opened from links and files</h2>
    {#each rows as row (row.key)}
      {const { key, title, path, openedAt, isOff } = $derived(row)}
      <div class="bar">
        {#if isOff}<s>{title}</s>{:else}<a href="#/received/{key}{path}">{title}</a>{/if}
        <span>
          {new Date(openedAt).toLocaleString(undefined, {
            dateStyle: 'medium',
            timeStyle: 'short',
          })}
        </span>
        <IconButton
          label="{isOff ? 'Undo taking' : 'Take'} {title} off this list"
          icon={isOff ? Undo : X}
          onclick={(event) => toggle(row, event)}
        />
        {#if isOff}<span role="status">Taken off the list. Your work in it is kept.</span>{/if}
      </div>
    {/each}
  {/if}
</section>

<style>
  section,
  h2 {
    margin-top: 16px;
  }
  .bar {
    gap: 8px;
    padding: 0;
  }
  span {
    color: var(--muted);
    font-size: 13px;
  }
</style>
