<script lang="ts">
  import { untrack } from 'svelte';
  import type { SavedFiles } from '../saving/saved-files.svelte';
  import CodeTab from './CodeTab.svelte';
  import FilesTab from './FilesTab.svelte';
  import GoalTab from './GoalTab.svelte';
  import { KINDS } from './kinds';
  import { LessonDraft, setEditedLesson } from './lesson-draft.svelte';
  import LessonBar from './LessonBar.svelte';
  import MazesTab from './MazesTab.svelte';
  import Proof from './Proof.svelte';
  import TextTab from './TextTab.svelte';

  let {
    draft,
    folder,
    title,
    tab = $bindable(),
  }: { draft: SavedFiles; folder: string; title: string; tab: string } = $props();

  let program = $state('');
  const lesson = untrack(
    () => new LessonDraft(draft, folder, (path) => ([tab, program] = ['Code', path])),
  );
  setEditedLesson(lesson);

  $effect(() => {
    JSON.stringify(lesson.form);
    untrack(() => lesson.saveForm());
  });
  // A lesson.md that cannot be read has no form, and typing in it must not swap the tab.
  $effect(() => {
    if (!lesson.form) tab = 'Files';
  });
</script>

<LessonBar {draft} {folder} {title}>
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
  {#if lesson.form}
    <select
      class="field"
      aria-label="What learners do"
      title="What learners do"
      bind:value={() => lesson.form!.settings.kind, (kind) => lesson.setKind(kind)}
    >
      {#each KINDS as { kind, name } (kind)}<option value={kind}>{name}</option>{/each}
    </select>
  {/if}
</LessonBar>

<div class="sheet">
  {#if tab === 'Files' || !lesson.form}
    <FilesTab {lesson} />
  {:else if tab === 'Text'}
    <TextTab bind:form={lesson.form} />
  {:else if tab === 'Code'}
    <CodeTab {lesson} settings={lesson.form.settings} bind:wanted={program} />
  {:else if tab === 'Mazes'}
    <MazesTab {lesson} bind:settings={lesson.form.settings} />
  {:else}
    <GoalTab {lesson} bind:settings={lesson.form.settings} />
  {/if}
</div>
<Proof {lesson} />

<style>
  .tab {
    height: 44px;
    padding: 0 14px;
  }
  select {
    align-self: center;
    margin-left: 8px;
  }
  .sheet {
    flex-wrap: wrap;
    gap: 16px;
  }
</style>
