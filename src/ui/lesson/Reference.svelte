<script lang="ts">
  import type { Language } from '../../languages/language';
  import { inPythonWords } from '../../languages/python/editor/entries';
  import { ABILITIES, groupsOf, type AbilityName } from '../../program/abilities';

  const { abilities, language }: { abilities: AbilityName[]; language: Language } = $props();

  const groups = $derived(groupsOf(abilities));
</script>

<p>Rows and columns count from 0 at the top left.</p>
{#each groups as { title, names } (title)}
  <h2>{title}</h2>
  <dl>
    {#each names as name (name)}
      {const { summary } = $derived(ABILITIES[name])}
      <dt>
        <code translate="no">
          maze.<b>{language.spell(name)}</b>{language.signatureOf(ABILITIES[name])}
        </code>
      </dt>
      <dd>{language.id === 'python' ? inPythonWords(summary) : summary}</dd>
    {/each}
  </dl>
{/each}
<h2>The console</h2>
<dl>
  {#each language.basics as { call: [before, name, after], summary } (name)}
    <dt><code translate="no">{before}<b>{name}</b>{after}</code></dt>
    <dd>{summary}</dd>
  {/each}
</dl>

<style>
  p {
    margin: 0;
  }
  h2 {
    margin-top: 18px;
    border-bottom: 1px solid var(--border);
    font-size: 15px;
  }
  dl {
    margin: 0;
  }
  dt {
    margin-top: 10px;
  }
  b {
    color: var(--accent);
  }
  dd {
    margin: 0;
    color: var(--muted);
    font-size: 14px;
  }
</style>
