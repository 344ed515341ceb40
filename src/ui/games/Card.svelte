<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    art?: string;
    /** Where it lies on a large board, to leave what matters in view. */
    place?: 'top' | 'middle' | 'bottom';
    children?: Snippet;
  }
  const { title, art, place = 'middle', children }: Props = $props();
</script>

<div class={['over lined-up', place]}>
  {#if art}<img src={art} alt="" draggable="false" />{/if}
  <h2>{title}</h2>
  {@render children?.()}
</div>

<style>
  .over {
    position: absolute;
    inset: 10px;
    flex-direction: column;
    gap: 8px;
    width: fit-content;
    max-width: min(400px, 100% - 20px);
    height: fit-content;
    margin: auto;
    padding: 14px 20px;
    border: 1px solid var(--border);
    border-radius: 14px;
    background: var(--panel);
    box-shadow: 0 8px 30px #04121f55;
    text-align: center;
  }
  .top {
    margin-top: 0;
  }
  .bottom {
    margin-bottom: 0;
  }
  img {
    width: 64px;
    height: 64px;
  }
  h2 {
    font-size: 22px;
    line-height: 1.2;
  }
  .over :global(.row) {
    justify-content: center;
  }
  @media (max-width: 899px), (max-height: 459px) {
    .over {
      position: static;
      grid-area: card;
      justify-content: center;
      gap: 4px;
      width: auto;
      max-width: none;
      height: auto;
      margin: 0;
      padding: 8px 12px;
      border: 0;
      border-radius: 0;
      box-shadow: none;
      font-size: 14px;
    }
    h2 {
      font-size: 18px;
    }
    img {
      display: none;
    }
  }
</style>
