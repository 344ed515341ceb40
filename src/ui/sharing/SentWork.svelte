<script lang="ts">
  import type { SharedWork } from '../../course/parcel';
  import Notice from '../Notice.svelte';
  import { sameFiles } from '../saving/saved-files.svelte';
  import { scrollable } from '../scrollable';
  import QuotedText from '../workbench/QuotedText.svelte';
  import type { Session } from '../workbench/session.svelte';

  /** Tells what came with a help link, and how what is on the page differs from that. */
  const { session, sent }: { session: Session; sent: SharedWork } = $props();

  const { workspace } = $derived(session);
  const { verdict, input, isEdited, copy } = $derived(sent);
  const { lesson } = $derived(workspace.activity);
</script>

<section aria-label="From the sender" {@attach scrollable}>
  {#if verdict}
    <p>
      <b>The sender's Check:</b>
      {verdict.passed ? 'passed' : 'not passed'}, {verdict.score} out of 100. <QuotedText
        text={verdict.message}
      />
    </p>
  {/if}
  {#if input.length > 0}
    <label>
      <input type="checkbox" bind:checked={session.typesAsSender} />
      Run types the sender's lines: <code translate="no">{input.join(' ⏎ ')}</code>
    </label>
  {/if}
  {#if isEdited}<p>This code came from someone else, and the sender has edited it.</p>{/if}
  {#if lesson && !session.workspace.activity.canCheck}
    <p>
      Run is as the sender had it. Their lesson was too long for the link and is not the same here,
      so to Check, ask for their work as a file.
    </p>
  {:else if sent.lesson !== null && !copy}
    <p>This link does not hold its lesson, so a run may differ from the sender's.</p>
  {/if}
</section>
{#if !sameFiles(workspace.files, sent.files)}
  <Notice>
    You have edited this, so it is not what was sent.
    <button
      class="button small"
      onclick={() => workspace.replace(sent.files, 'What was sent is back.')}
    >
      Back to what was sent
    </button>
  </Notice>
{/if}

<style>
  section {
    flex: 0 1 auto;
    min-height: 28px;
    max-height: 25%;
    padding: 0 12px;
    overflow: auto;
    font-size: 14px;
    overflow-wrap: anywhere;
  }
  section:not(:has(*)) {
    display: none;
  }
  p,
  label {
    display: block;
    margin: 4px 0;
  }
</style>
