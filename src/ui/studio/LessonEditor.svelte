<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import Link from '@lucide/svelte/icons/link';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { untrack } from 'svelte';
  import { hold } from '../../browser/inbox';
  import { packParcel } from '../../course/parcel';
  import IconButton from '../IconButton.svelte';
  import Notice from '../Notice.svelte';
  import type { SavedFiles } from '../saving/saved-files.svelte';
  import ShareDialog from '../sharing/ShareDialog.svelte';
  import CodeTab from './CodeTab.svelte';
  import FilesTab from './FilesTab.svelte';
  import GoalTab from './GoalTab.svelte';
  import { LessonDraft } from './lesson-draft.svelte';
  import MazesTab from './MazesTab.svelte';
  import Proof from './Proof.svelte';
  import { parcelOf } from './proving';
  import TextTab from './TextTab.svelte';

  let {
    draft,
    folder,
    tab = $bindable(),
  }: { draft: SavedFiles; folder: string; tab: string } = $props();

  const lesson = untrack(() => new LessonDraft(draft, folder));
  const title = $derived(lesson.form?.settings.title ?? folder);
  let sharing = $state(false);
  let fault = $state('');

  $effect(() => {
    JSON.stringify(lesson.form);
    untrack(() => lesson.saveForm());
  });
  // A lesson.md that cannot be read has no form, and typing in it must not swap the tab.
  $effect(() => {
    if (!lesson.form) tab = 'Files';
  });

  async function tryIt(): Promise<void> {
    try {
      const parcel = await parcelOf(draft, [folder]);
      if (draft.isAtRisk)
        throw new Error('The draft could not be saved, and leaving the studio would lose it.');
      location.hash = `#/preview/${hold(packParcel(parcel))}`;
    } catch (error) {
      fault = (error as Error).message;
    }
  }
</script>

<div class="tabs">
  {#each ['Text', 'Code', 'Mazes', 'Goal', 'Files'] as name (name)}
    <button
      class="tab"
      aria-pressed={tab === name}
      disabled={!lesson.form}
      onclick={() => (tab = name)}
    >
      {name}
    </button>
  {/each}
  <span class="spacer"></span>
  <div class="bar">
    <button class="button" onclick={tryIt}><Eye />Try as a learner</button>
    <button class="button primary" onclick={() => (sharing = true)}><Link />Share lesson</button>
    <IconButton
      label="Delete this lesson"
      icon={Trash}
      onclick={() =>
        draft.remove((path) => path.startsWith(`lessons/${folder}/`), `${title} is deleted.`)}
    />
  </div>
</div>
{#if fault}<Notice>
    {fault} <button class="button small" onclick={() => (fault = '')}>Dismiss</button>
  </Notice>{/if}

<div class="page">
  {#if tab === 'Files' || !lesson.form}
    <FilesTab {lesson} />
  {:else if tab === 'Text'}
    <TextTab bind:form={lesson.form} />
  {:else if tab === 'Code'}
    <CodeTab {lesson} settings={lesson.form.settings} />
  {:else if tab === 'Mazes'}
    <MazesTab {lesson} bind:settings={lesson.form.settings} />
  {:else}
    <GoalTab {lesson} bind:settings={lesson.form.settings} />
  {/if}
</div>
<Proof {lesson} />

{#if sharing}
  <ShareDialog
    name={title}
    about="Learners get this lesson, and never its solution or its private mazes. A change needs a new link, and their code carries over to it."
    make={() => parcelOf(draft, [folder])}
    onclose={() => (sharing = false)}
  />
{/if}

<style>
  .tab {
    height: 44px;
    padding: 0 14px;
  }
  .bar {
    flex: initial;
  }
  .page {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 16px;
    padding: 10px 12px;
    overflow: auto;
  }
</style>
