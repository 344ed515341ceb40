<script lang="ts">
  import User from '@lucide/svelte/icons/user';
  import { allLearners, currentLearnerId, type LocalLearner } from '../../browser/learner';
  import { describeTime } from '../../course/undated';
  import { lastWorkOf } from './belongings';

  interface Props {
    /** Whether this page's learner is on the list. */
    withCurrent: boolean;
    onpick: (learner: LocalLearner) => void;
  }
  const { withCurrent, onpick }: Props = $props();

  const all = $derived(
    allLearners()
      .filter(({ id }) => withCurrent || id !== currentLearnerId())
      .sort((a, b) => Number(!a.name) - Number(!b.name) || a.name.localeCompare(b.name)),
  );
</script>

<div class="row">
  {#each all as learner (learner.id)}
    {#if learner.name}
      <button class="button" onclick={() => onpick(learner)}>
        <User /><bdi translate="no">{learner.name}</bdi>
      </button>
    {:else}
      {#await lastWorkOf(learner.id) then at}
        <button class="button" onclick={() => onpick(learner)}>
          <User />No name {#if at}<small>last worked {describeTime(at)}</small>{/if}
        </button>
      {/await}
    {/if}
  {/each}
</div>

<style>
  div:not(:has(*)) {
    display: none;
  }
  .button {
    flex: 0 1 auto;
    min-height: 40px;
    overflow-wrap: anywhere;
  }
</style>
