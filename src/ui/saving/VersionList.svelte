<script lang="ts">
  import type { Version } from '../../browser/work-store';
  import { describeTime } from '../../course/undated';
  import type { SavedFiles } from './saved-files.svelte';
  import { scrollable } from '../scrollable';

  const { workspace, onrestored }: { workspace: SavedFiles; onrestored: () => void } = $props();

  const history = $derived.by(() => {
    void workspace.files;
    return workspace.history();
  });

  /** A course has hundreds of files, so there only some that differ from today's are shown. */
  function worthShowing(files: Record<string, string>): [string, string][] {
    const all = Object.entries(files);
    return all.length <= 4
      ? all
      : all.filter(([name, text]) => workspace.files[name] !== text).slice(0, 4);
  }

  function restore(version: Version): void {
    workspace.restore(version);
    onrestored();
  }
</script>

<section aria-label="Earlier versions">
  {#await history then versions}
    {#each versions as version, index (version.id)}
      <article>
        <header class="spread">
          <b>{describeTime(version.savedAt, 'medium')}{index === 0 ? ' (newest)' : ''}</b>
          {#if version.passed}<span>✓ passed Check</span>{/if}
          <button class="button small" onclick={() => restore(version)}>Restore</button>
        </header>
        {#each worthShowing(version.files) as [name, text] (name)}
          <h2 class="caption" translate="no">{name}</h2>
          <pre translate="no" {@attach scrollable}>{text.slice(0, 20_000)}</pre>
        {/each}
      </article>
    {:else}
      <p>Nothing here yet. Versions appear as you type.</p>
    {/each}
  {/await}
</section>

<style>
  section {
    flex: 1;
    min-height: 0;
    padding: 0 12px;
    overflow: auto;
  }
  article {
    margin: 10px 0 16px;
    content-visibility: auto;
    contain-intrinsic-size: auto 200px;
  }
  header {
    padding: 3px;
    font-size: 14px;
  }
  span {
    color: var(--good);
  }
  h2 {
    text-transform: none;
  }
  pre {
    max-height: 150px;
    padding: 6px 8px;
    overflow: auto;
    border: 1px solid var(--border);
    border-radius: 7px;
    background: var(--sunken);
    font-size: 12px;
  }
</style>
