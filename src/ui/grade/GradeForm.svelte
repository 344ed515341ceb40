<script lang="ts">
  import FileButton from '../FileButton.svelte';
  import CoursePicker from './CoursePicker.svelte';
  import type { GradingDesk } from './grading-desk.svelte';

  const { desk }: { desk: GradingDesk } = $props();

  function grade(event: SubmitEvent): void {
    event.preventDefault();
    void desk.grade();
  }
</script>

<form class="stack" onsubmit={grade}>
  <h1>Grade a class</h1>
  <h2 class="caption">1. The lesson</h2>
  <CoursePicker choice={desk.choice} />

  <h2 class="caption">2. The submissions</h2>
  <FileButton label="Open the download" accept=".zip" onfile={(file) => (desk.download = file)} />
  {#if desk.download}<p class="note">✓ {desk.download.name}</p>{/if}
  <div class="row">
    <label class="labelled">
      Late costs <input
        class="field"
        type="number"
        required
        min="0"
        max="100"
        bind:value={desk.latePenalty}
      />
    </label>
    <label class="labelled spacer" title="Canvas and Moodle mark late work themselves">
      Due, for Blackboard <input class="field" type="datetime-local" bind:value={desk.due} />
    </label>
  </div>

  <h2 class="caption">3. Your gradebook, if you like</h2>
  <FileButton
    label="Open a gradebook"
    accept=".csv,.tsv,.txt,.xls"
    onfile={(file) => desk.take([file])}
  />
  {#if desk.gradebook}
    <p class="note">
      ✓ {desk.gradebook.name}
      <button type="button" class="button small" onclick={() => (desk.gradebook = null)}>
        Leave out
      </button>
    </p>
    <select class="field" aria-label="Column to fill" bind:value={desk.column}>
      <option value="">The lesson's column</option>
      {#each desk.gradebook.columns as name, index (index)}<option>{name}</option>{/each}
    </select>
    <label class="labelled">
      Its maximum, if not in the sheet
      <input class="field" type="number" min="0" step="any" bind:value={desk.outOf} />
    </label>
    <label><input type="checkbox" bind:checked={desk.allowLower} /> Allow lower grades</label>
  {/if}
  <button
    class="button primary"
    disabled={!desk.choice.isReady || !desk.download || desk.progress !== null}
  >
    Grade
  </button>
</form>

<style>
  h1 {
    font-size: 20px;
  }
  h2,
  .primary {
    margin-top: 8px;
  }
  p {
    overflow-wrap: anywhere;
  }
  [type='datetime-local'] {
    width: 156px;
    min-width: 100%;
    padding: 0 4px;
    font-size: 12px;
  }
</style>
