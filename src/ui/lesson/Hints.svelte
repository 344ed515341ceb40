<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import { tick } from 'svelte';
  import Markdown from './Markdown.svelte';

  const { hints }: { hints: string[] } = $props();
  let opened = $state(0);
  let section: HTMLElement;

  async function open(): Promise<void> {
    opened++;
    await tick();
    // A screen reader then reads the hint, and the last one takes the place of the button.
    [...section.querySelectorAll<HTMLElement>('.hint')].at(-1)!.focus({ preventScroll: true });
    section.scrollIntoView({ block: 'end' });
  }
</script>

<section bind:this={section} aria-label="Hints">
  {#each hints.slice(0, opened) as hint, index (index)}
    <div class="hint" tabindex="-1">
      <h2 class="caption">Hint {index + 1}</h2>
      <Markdown text={hint} />
    </div>
  {/each}
  {#if opened < hints.length}
    <button class="button" onclick={open}>
      <Lightbulb />Show hint {opened + 1} of {hints.length}
    </button>
  {/if}
</section>

<style>
  section {
    margin-top: 14px;
    scroll-margin: 12px;
  }
  .hint {
    margin-bottom: 8px;
    padding: 8px 10px;
    border-radius: 7px;
    background: var(--warn-wash);
  }
</style>
