<script lang="ts">
  import { goalsWith, type GoalSettings } from '../../course/goals';
  import { IDEA_NAMES, ideaWords, type Idea } from '../../program/ideas';
  import { editedLesson } from './lesson-draft.svelte';
  import { toggled } from './toggled';

  let { goal = $bindable() }: { goal: GoalSettings } = $props();
  const lesson = editedLesson();
  const language = $derived(lesson.language);

  const LISTS = goalsWith<Idea[] | undefined>('ideas');

  /** An idea is on one list at most. */
  function set(list: string, idea: Idea, on: boolean): void {
    for (const [key] of LISTS) goal[key] = toggled(goal[key], [idea], on && key === list);
  }
</script>

{#each LISTS as [key, label] (key)}
  <div class="row" role="group" aria-label={label}>
    <span class="note">{label}</span>
    {#each IDEA_NAMES as idea (idea)}
      <label class="check" title={key === 'uses' ? ideaWords(idea, language).counts : undefined}>
        <input
          type="checkbox"
          bind:checked={() => goal[key]?.includes(idea) ?? false, (on) => set(key, idea, on)}
        />{ideaWords(idea, language).label}
      </label>
    {/each}
  </div>
{/each}
<p class="note">These go by what ran: a loop in code that is never reached does not count.</p>

<style>
  span {
    width: 105px;
  }
</style>
