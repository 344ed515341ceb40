<script lang="ts">
  import { untrack } from 'svelte';
  import type { GoalSettings } from '../../course/goals';

  let { calls = $bindable() }: { calls: GoalSettings['calls'] } = $props();

  const LISTS = [
    ['shown', 'Shown calls: learners see them', "reverse('fin')"],
    ['hidden', 'Hidden calls: Check tries them', "reverse('')"],
    ['private', 'Private calls: only for grading', "reverse('shark')"],
  ] as const;
  /** The text is left as it is typed, so it is written from the calls only once. */
  const initial = untrack(() => $state.snapshot(calls));

  function typed(list: (typeof LISTS)[number][0], text: string): void {
    const lines = text.split('\n').flatMap((line) => line.trim() || []);
    const all = { shown: [], hidden: [], private: [], ...calls, [list]: lines };
    calls = Object.values(all).flat().length > 0 ? all : undefined;
  }
</script>

<p class="note">One call on each line. Each must return what it returns in your solution.</p>
<div class="row">
  {#each LISTS as [list, label, example] (list)}
    <label class="labelled">
      {label}
      <textarea
        class="field"
        rows="3"
        spellcheck="false"
        placeholder="such as {example}"
        defaultValue={initial?.[list].map((call) => call.replaceAll('\n', ' ')).join('\n') ?? ''}
        oninput={(event) => typed(list, event.currentTarget.value)}></textarea>
    </label>
  {/each}
</div>

<style>
  label {
    flex: 1 1 200px;
  }
</style>
