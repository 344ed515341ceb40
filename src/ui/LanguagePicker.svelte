<script lang="ts">
  import { LANGUAGES } from '../languages';
  import type { Language } from '../languages/language';

  interface Props {
    /** The course's. */
    languages: Language['id'][];
    /** Those that can be picked on this page. */
    offered?: Language['id'][];
    picked: Language['id'];
    onpick: (id: Language['id']) => void;
  }
  const { languages, offered = languages, picked, onpick }: Props = $props();
</script>

{#if languages.length > 1}
  <span role="group" aria-label="Language">
    {#each LANGUAGES.filter(({ id }) => languages.includes(id)) as { id, name } (id)}
      {const isOffered = $derived(offered.includes(id))}
      <button
        aria-pressed={id === picked}
        disabled={!isOffered}
        title={isOffered ? 'Your code in each language is kept' : `This is not offered in ${name}`}
        onclick={() => id !== picked && onpick(id)}
      >
        <b translate="no">{name}</b>
      </button>
    {/each}
  </span>
{/if}

<style>
  span {
    display: inline-flex;
    padding: 2px;
    border: 1px solid var(--border);
    border-radius: 8px;
    background: var(--panel);
    color: var(--text);
  }
  button {
    min-height: 24px;
    padding: 0 0.6em;
    border-radius: 6px;
    outline-offset: 0;
  }
  b {
    font-weight: 600;
  }
  [aria-pressed='true'] {
    background: var(--accent);
    color: var(--on-accent);
  }
  :disabled {
    opacity: 0.45;
    cursor: default;
  }
</style>
