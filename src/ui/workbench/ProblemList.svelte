<script lang="ts">
  import CircleX from '@lucide/svelte/icons/circle-x';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Place, Problem } from '../../program/problem';
  import { aroundPlace } from './problem-words';
  import QuotedText from './QuotedText.svelte';
  import type { Workspace } from './workspace.svelte';

  interface Props {
    problems: Problem[];
    workspace: Workspace;
    ongoto: (place: Place) => void;
  }
  const { problems, workspace, ongoto }: Props = $props();
  const { given, mainFile, lesson } = $derived(workspace.activity);

  /** A beginner fixes one thing at a time, and the editor underlines the rest. */
  const MOST_LISTED = 3;
</script>

{#each problems.slice(0, MOST_LISTED) as problem, index (index)}
  {const [before, place, after] = $derived(aroundPlace(problem, given?.entry ?? mainFile))}
  <div class={problem.kind === 'warning' ? 'on-warn' : 'on-bad'}>
    {#if problem.kind === 'warning'}<TriangleAlert size={17} />{:else}<CircleX size={17} />{/if}
    <p>
      <QuotedText text={before} /><button class="place" onclick={() => ongoto(problem)}>
        {place}
      </button><QuotedText text={after} />
      {#if problem.fix && !given && !lesson?.frame}
        <button class="button small" onclick={() => workspace.applyFix(problem)}>
          <QuotedText text={problem.fix.title} />
        </button>
      {/if}
    </p>
  </div>
{/each}

<style>
  div {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 8px;
    padding: 7px 12px;
    border-top: 1px solid var(--border);
  }
  div > :global(svg) {
    margin-top: 2px;
  }
  p {
    color: var(--text);
    overflow-wrap: anywhere;
  }
  .place {
    font-weight: 700;
    text-decoration: underline;
  }
</style>
