<script lang="ts">
  import type { Snippet } from 'svelte';
  import shark from '../maze/art/shark.svg';

  interface Props {
    title: string;
    onretry?: () => void;
    children: Snippet;
  }
  const { title, onretry, children }: Props = $props();
</script>

<main>
  <img src={shark} alt="" />
  <h1>{title}</h1>
  <p>{@render children()}</p>
  {#if onretry}<button class="button primary" onclick={onretry}>Try again</button>{/if}
</main>

<style>
  main {
    margin: auto;
    padding: 24px;
    text-align: center;
  }
  h1,
  p {
    margin: revert;
  }
</style>
