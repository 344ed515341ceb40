<script lang="ts">
  import { plural } from '../../program/problem';
  import Dialog from '../Dialog.svelte';
  import type { GradingDesk } from './grading-desk.svelte';
  import { describeTime } from '../../course/undated';

  const { desk }: { desk: GradingDesk } = $props();
  let title = $state('');

  function claim(event: SubmitEvent): void {
    event.preventDefault();
    void desk.claim(title);
  }
</script>

<section class="panel padded" aria-label="Your classes" inert={desk.grader.progress !== null}>
  <h1>Grade a class</h1>
  <h2 class="caption">Your classes</h2>
  {#each desk.listings as listing (listing.id)}
    <button class="card" onclick={() => desk.show(listing)}>
      <b translate="no">{listing.title}</b>
      <span class="note">
        {plural(listing.students, 'student')}, {plural(listing.lessons, 'lesson')}
      </span>
      <span class="note">{describeTime(listing.changedAt)}</span>
    </button>
  {:else}
    <p class="note">
      None yet. To open a class that you saved to a file, drop the file on this page, or press Open
      files.
    </p>
  {/each}
  {#if desk.hasOthers}
    <details class="note">
      <summary>Is a class of yours missing?</summary>
      <form class="stack" onsubmit={claim}>
        <label class="labelled">
          If your name here has changed, type the name of the class.
          <input class="field" required bind:value={title} />
        </label>
        <button class="button start">Find it</button>
      </form>
    </details>
  {/if}
  <span class="spacer"></span>
  <p class="note">
    Nothing is uploaded. A class is kept in this browser, and is listed only for the person who is
    chosen at the top of the page. Anyone at this computer can choose that person, so remove the
    class from a shared computer when you finish.
  </p>
</section>

{#if desk.clash}
  {const { file, kept } = $derived(desk.clash)}
  <Dialog title="This class is already here" onclose={() => (desk.clash = null)}>
    <p>
      <b translate="no">{kept.title}</b> in this browser has {plural(kept.students, 'student')}, and
      was changed on {describeTime(kept.changedAt)}.
    </p>
    <p>
      <b translate="no">{file.name}</b> has {plural(file.saved.table.students.length, 'student')},
      and is dated {describeTime(file.savedAt)}.
    </p>
    <p>If you replace the class, you lose any marks and work that are not in the file.</p>
    <div class="row end">
      <button class="button" onclick={() => desk.settleClash('replace')}>
        Replace with the file
      </button>
      <button class="button" onclick={() => desk.settleClash('kept')}>Ignore the file</button>
      <button class="button primary" onclick={() => desk.settleClash('both')}>Keep both</button>
    </div>
  </Dialog>
{/if}

<style>
  button.card {
    display: flex;
    flex-direction: column;
    overflow-wrap: anywhere;
    text-align: left;
  }
  button.card:hover {
    border-color: var(--accent);
  }
  button b {
    color: var(--accent);
  }
</style>
