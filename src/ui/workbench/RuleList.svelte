<script lang="ts">
  import { languageOf } from '../../languages';
  import { ideaWords, type Idea } from '../../program/ideas';
  import { plural } from '../../program/problem';
  import { PAUSE_MS } from './live-review.svelte';
  import { countStatements } from './own-statements';
  import type { Rules } from './rules';
  import type { Session } from './session.svelte';

  const { session, rules }: { session: Session; rules: Rules } = $props();

  const { uses, avoids, maxStatements, strict } = $derived(rules);
  const wordsFor = (idea: Idea): ReturnType<typeof ideaWords> =>
    ideaWords(idea, languageOf(session.source.entry));
  let count = $state<number | null>(null);

  $effect(() => {
    if (maxStatements === Infinity) return;
    const { files } = session.workspace;
    const timer = setTimeout(async () => {
      // A compiler that cannot be loaded is reported when Run is pressed.
      const counted = await countStatements(session).catch(() => null);
      if (files === session.workspace.files) count = counted;
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  });
</script>

<ul aria-label="Rules">
  {#each uses as idea (idea)}<li title={wordsFor(idea).counts}>Use {wordsFor(idea).noun}</li>{/each}
  {#each avoids as idea (idea)}<li>Do not use {wordsFor(idea).noun}</li>{/each}
  {#if maxStatements < Infinity}
    <li class={{ 'on-warn': count !== null && count > maxStatements }}>
      At most {plural(maxStatements, 'statement')}{count === null ? '' : `: you have ${count}`}
    </li>
  {/if}
  {#if strict}<li>A bump, or a failed take or put, ends the run</li>{/if}
</ul>

<style>
  ul {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 3px 4px;
    padding: 4px 8px;
    border-bottom: 1px solid var(--border);
    font-size: 12px;
    list-style: none;
  }
  li {
    padding: 0 8px;
    border-radius: 9px;
  }
  li:not(.on-warn) {
    background: var(--accent-wash);
  }
</style>
