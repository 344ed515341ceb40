<script lang="ts">
  import type { Activity } from '../workbench/activity';
  import Hints from './Hints.svelte';
  import Markdown from './Markdown.svelte';
  import Notice from '../Notice.svelte';
  import { scrollable } from '../scrollable';
  import { setTextSetting, textSettingOf } from './text-setting';
  import WalkthroughOffer from './WalkthroughOffer.svelte';

  const { activity }: { activity: Activity } = $props();
  setTextSetting(() => textSettingOf(activity));

  const walkthrough = $derived(activity.lesson?.walkthrough);
  const first = $derived(activity.lesson ? 'Lesson' : 'About');
  const pages = $derived([first, ...(walkthrough ? ['Walk-through'] : []), 'Reference']);
  let page = $derived(first);
  /** The other pages load when one is first opened, and then stay as they were left. */
  let hasLeftFirst = $state(false);

  function open(name: string): void {
    page = name;
    hasLeftFirst ||= name !== first;
  }

  let tabs: HTMLElement;
  /** The offer is hidden with its page, so the focus goes to the tab that it opens. */
  function watch(): void {
    open('Walk-through');
    tabs.querySelectorAll('button')[pages.indexOf(page)]!.focus();
  }
</script>

<section class="panel" aria-label="Lesson">
  <h1>{activity.title}</h1>
  <div class="tabs" bind:this={tabs}>
    {#each pages as name (name)}
      <button class="tab" aria-pressed={page === name} onclick={() => open(name)}>{name}</button>
    {/each}
  </div>
  <div class="page" {@attach scrollable} hidden={page !== first}>
    {#if walkthrough}<WalkthroughOffer onclick={watch} />{/if}
    <Markdown text={activity.text} />
    {#if activity.lesson?.hints.length}<Hints hints={activity.lesson.hints} />{/if}
  </div>
  {#if hasLeftFirst}
    {#await import('./later-pages') then { Reference, Walkthrough }}
      {#if walkthrough}
        <div class="page" {@attach scrollable} hidden={page !== 'Walk-through'}>
          <Walkthrough {walkthrough} abilities={activity.abilities} />
        </div>
      {/if}
      <div class="page" {@attach scrollable} hidden={page !== 'Reference'}>
        <Reference abilities={activity.abilities} language={activity.language} />
      </div>
    {:catch}
      {#if page !== first}<Notice>
          This page could not be loaded. Check your connection, and reload.
        </Notice>{/if}
    {/await}
  {/if}
</section>

<style>
  h1 {
    margin: 10px 14px 0;
    font-size: 20px;
    line-height: 1.3;
  }
  .page {
    padding: 12px 14px;
    overflow: auto;
  }
</style>
