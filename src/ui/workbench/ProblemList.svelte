<script lang="ts">
  import CircleX from '@lucide/svelte/icons/circle-x';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Place, Problem } from '../../program/problem';
  import type { Workspace } from './workspace.svelte';

  interface Props {
    problems: Problem[];
    workspace: Workspace;
    ongoto: (place: Place) => void;
  }
  const { problems, workspace, ongoto }: Props = $props();

  /** A beginner mends one thing at a time, and the editor underlines the rest. */
  const MOST_LISTED = 3;
</script>

{#each problems.slice(0, MOST_LISTED) as problem, index (index)}
  <div class={problem.kind === 'warning' ? 'on-warn' : 'on-bad'}>
    {#if problem.kind === 'warning'}<TriangleAlert size={17} />{:else}<CircleX size={17} />{/if}
    <p>
      <button class="place" onclick={() => ongoto(problem)}>
        {problem.file === workspace.activity.mainFile ? 'Line' : `${problem.file}, line`}
        {problem.line}
      </button>
      {problem.message}
      {#if problem.fix}
        <button class="button small" onclick={() => workspace.applyFix(problem)}>
          {problem.fix.title}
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
    margin-right: 2px;
    font-weight: 700;
    text-decoration: underline;
  }
</style>
