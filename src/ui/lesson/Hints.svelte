<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import { tick } from 'svelte';
  import Markdown from './Markdown.svelte';

  const { hints, onopen }: { hints: string[]; onopen: (number: number) => void } = $props();
  let opened = $state(0);
  let section: HTMLElement;

  async function open(): Promise<void> {
    onopen(++opened);
    await tick();
    // A screen reader then reads the hint, and the last one takes the place of the button.
    const hint = [...section.querySelectorAll<HTMLElement>('.hint')].at(-1)!;
    hint.focus({ preventScroll: true });
    hint.scrollIntoView({ block: 'start' });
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
  }
  .hint {
    margin-bottom: 8px;
    scroll-margin-top: calc(var(--task-height, 0px) + 12px);
    padding: 8px 10px;
    border-radius: 7px;
    background: var(--warn-wash);
  }
</style>
