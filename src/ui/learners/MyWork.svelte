<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { canLinkFile } from '../../browser/file-link';
  import { describeTime } from '../../course/undated';
  import Dialog from '../Dialog.svelte';
  import FileButton from '../FileButton.svelte';
  import Notice from '../Notice.svelte';
  import { openFiles } from '../sharing/arrivals.svelte';
  import { autoSave } from './auto-save.svelte';
  import { ask } from './dialogs';
  import { downloadWork } from './download-work';
  import FileChoice from './FileChoice.svelte';
  import HandInContents from './HandInContents.svelte';
  import LearnerList from './LearnerList.svelte';
  import { leave, rename, switchTo } from './learners';
  import MoveWork from './MoveWork.svelte';
  import NameForm from './NameForm.svelte';
  import { presence } from './presence.svelte';
  import { reminder } from './reminder.svelte';
  import RemoveWork from './RemoveWork.svelte';

  const { onanswer }: { onanswer: () => void } = $props();

  let isRenaming = $state(false);
  let fault = $state('');

  function onname(name: string): void {
    rename(name);
    isRenaming = false;
    autoSave.onChange();
  }

  function download(): void {
    downloadWork().catch(
      (error: Error) => (fault = `Your work could not be downloaded. ${error.message}`),
    );
  }

  async function open(file: File): Promise<void> {
    fault = await openFiles([file]);
    if (!fault) onanswer();
  }

  /** The last seconds of typing go into the file before the page changes hands. */
  async function afterSaving(go: () => void): Promise<void> {
    await autoSave.save();
    go();
  }
</script>

<Dialog title="My work" onclose={onanswer}>
  <div class="parts">
    {#if !presence.isInLms && (isRenaming || !presence.name)}
      <NameForm
        label="Your first and last name"
        action="Save name"
        name={presence.name}
        takesFocus={isRenaming}
        {onname}
      />
      {#if isRenaming}
        <p class="note">
          This work gets the new name. If you are another person, use "Someone else" below.
        </p>
      {/if}
    {:else if presence.name}
      <p class="row">
        <span>You are working as <b><bdi translate="no">{presence.name}</bdi></b>.</span>
        {#if !presence.isInLms}
          <button class="button small" onclick={() => (isRenaming = true)}>Rename</button>
        {/if}
      </p>
    {/if}

    <h3>Hand in, or keep a copy</h3>
    <div class="row">
      <button class="button primary" onclick={download}><Download />Download my work</button>
      <FileButton label="Open a file" onfile={open} />
    </div>
    {#if fault}<Notice>{fault}</Notice>{/if}
    {#if reminder.isDue}
      <p>
        Much of your work is only in this browser.
        {#if reminder.copiedAt}Your last copy is from {describeTime(reminder.copiedAt)}.{/if}
      </p>
    {/if}
    <p class="note"><HandInContents /></p>

    {#if canLinkFile()}<FileChoice />{/if}

    <h3>This computer</h3>
    {#if !presence.isInLms}
      <LearnerList withCurrent={false} onpick={({ id }) => afterSaving(() => switchTo(id))} />
    {/if}
    <div class="row">
      {#if !presence.isInLms}
        <button class="button" onclick={() => afterSaving(leave)}>Someone else</button>
        <button class="button" onclick={() => ask(MoveWork, {})}>
          I worked under the wrong name
        </button>
      {/if}
      <button class="button" onclick={() => ask(RemoveWork, {})}>
        Remove my work from this computer
      </button>
    </div>
  </div>
</Dialog>

<style>
  .parts {
    display: flex;
    flex-direction: column;
    gap: 8px;
  }
  .parts :global(h3) {
    margin-top: 4px;
    padding-top: 10px;
    border-top: 1px solid var(--border);
    font-size: 15px;
  }
</style>
