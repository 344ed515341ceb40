<script lang="ts">
  import { untrack, type Snippet } from 'svelte';

  interface Props {
    title: string;
    used: boolean;
    startsOpen?: boolean;
    children: Snippet;
  }
  /** A part of a form that starts closed, unless the lesson uses it. */
  const { title, used, startsOpen = used, children }: Props = $props();
  let open = $state(untrack(() => startsOpen));
</script>

<details bind:open>
  <summary>
    {title}
    {#if used}<small>in use</small>{/if}
  </summary>
  <div class="stack">{@render children()}</div>
</details>

<style>
  details {
    border-top: 1px solid var(--border);
    font-size: 14px;
  }
  summary {
    padding: 5px 0;
    cursor: pointer;
  }
  small {
    padding: 1px 7px;
    border-radius: 9px;
    background: var(--accent-wash);
    color: var(--accent);
    font-weight: 600;
  }
  div {
    padding: 0 0 10px 16px;
  }
</style>
