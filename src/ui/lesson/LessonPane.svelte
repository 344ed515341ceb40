<script lang="ts">
  import type { Unit } from '../../course/units';
  import type { Activity } from '../workbench/activity';
  import Hints from './Hints.svelte';
  import LessonHeading from './LessonHeading.svelte';
  import Markdown from './Markdown.svelte';
  import Notice from '../Notice.svelte';
  import { scrollable } from '../scrollable';
  import { cutAtTask } from './task-section';
  import { setTextSetting, textSettingOf } from './text-setting';
  import WalkthroughOffer from './WalkthroughOffer.svelte';

  interface Props {
    activity: Activity;
    units?: Unit[];
    onhint: (number: number) => void;
  }
  const { activity, units, onhint }: Props = $props();
  setTextSetting(() => textSettingOf(activity));

  const { before, task, after } = $derived(cutAtTask(activity.text));
  let taskHeight = $state(0);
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

{#snippet pinnedTask()}
  {#if task}
    <div
      class="task"
      bind:offsetHeight={null, (height) => (taskHeight = height || taskHeight)}
      {@attach scrollable}
    >
      <Markdown text={task} />
    </div>
  {/if}
{/snippet}

<section class="panel" aria-label="Lesson" style:--task-height="{taskHeight}px">
  <LessonHeading {activity} {units} />
  <div class="tabs" bind:this={tabs}>
    {#each pages as name (name)}
      <button class="tab" aria-pressed={page === name} onclick={() => open(name)}>{name}</button>
    {/each}
  </div>
  <div class="page" {@attach scrollable} hidden={page !== first}>
    {#if walkthrough}<WalkthroughOffer onclick={watch} />{/if}
    {#if before}<Markdown text={before} />{/if}
    {@render pinnedTask()}
    {#if after}<Markdown text={after} />{/if}
    {#if activity.lesson?.hints.length}<Hints hints={activity.lesson.hints} onopen={onhint} />{/if}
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
        {#if page === 'Reference'}{@render pinnedTask()}{/if}
      </div>
    {:catch}
      {#if page !== first}<Notice>
          This page could not be loaded. Check your connection, and reload.
        </Notice>{/if}
    {/await}
  {/if}
</section>

<style>
  .page {
    padding: 12px 14px;
    overflow: auto;
  }
  .task {
    margin: 12px -14px;
    padding: 8px 14px 10px;
    border-block: 2px solid var(--accent);
    outline-offset: -4px;
    background: color-mix(in srgb, var(--accent-wash) 45%, var(--panel));
  }
  .task:first-child {
    margin-top: -12px;
  }
  .task:last-child {
    margin-bottom: -12px;
  }

  /* The task keeps its place in the text, and waits at the edge of the page when that is out of sight. */
  @media (min-width: 900px) and (min-height: 460px) {
    .page {
      flex: 1;
      container-type: size;
      scroll-padding-bottom: var(--task-height);
    }
    .task {
      position: sticky;
      top: -12px;
      bottom: -12px;
      z-index: 1;
      max-height: 60cqh;
      overflow: auto;
      box-shadow: 0 0 12px #04121f40;
      font-size: 14px;
      line-height: 1.4;
    }
  }
</style>
