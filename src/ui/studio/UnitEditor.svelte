<script lang="ts">
  import Link from '@lucide/svelte/icons/link';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { untrack } from 'svelte';
  import { renumberLessons } from '../../course/course-edits';
  import type { CourseOutline, DraftUnit } from '../../course/course-outline';
  import { withUnitChanges, type UnitChanges } from '../../course/unit-edits';
  import { plural } from '../../program/problem';
  import Dialog from '../Dialog.svelte';
  import IconButton from '../IconButton.svelte';
  import Markdown from '../lesson/Markdown.svelte';
  import Notice from '../Notice.svelte';
  import type { SavedFiles } from '../saving/saved-files.svelte';
  import { deletions } from './deletions.svelte';
  import ShareLessons from './ShareLessons.svelte';
  import Teaching from './Teaching.svelte';
  import UnitLessons from './UnitLessons.svelte';
  import UnitOpening from './UnitOpening.svelte';

  interface Props {
    draft: SavedFiles;
    outline: CourseOutline;
    unit: DraftUnit;
    titleOf: (folder: string) => string;
    onpick: (id: string) => void;
  }
  const { draft, outline, unit, titleOf, onpick }: Props = $props();

  let tab = $state('Unit');
  let dialog = $state<'share' | 'delete' | null>(null);
  const onclose = (): null => (dialog = null);
  const lessons = $derived(outline.lessons.filter((each) => each.unit === unit));
  /** The fields keep what is typed, so they are filled only when the files or the tab are swapped. */
  const initial = $derived.by(() => (void [draft.generation, tab], untrack(() => unit)));

  // A file that cannot be read has no form, and typing in it must not swap the tab.
  $effect(() => {
    if (unit.fault) tab = 'File';
  });

  function change(changes: UnitChanges): void {
    draft.edit(unit.path, withUnitChanges(draft.files[unit.path]!, changes));
  }

  function remove(withLessons: boolean): void {
    const { path, title } = unit;
    const ids = withLessons ? lessons.map(({ id }) => id) : [];
    dialog = null;
    // Lessons of no unit go by their numbers, which must then give the order that they had.
    draft.replace(renumberLessons(draft.files));
    deletions.ofLessons(draft, `The unit "${title}"`, ids, path);
  }
</script>

<div class="tabs">
  {#each ['Unit', 'Notes', 'File'] as name (name)}
    <button
      class="tab"
      aria-pressed={tab === name}
      disabled={!!unit.fault}
      onclick={() => (tab = name)}
    >
      {name}
    </button>
  {/each}
  <span class="spacer"></span>
  <div class="bar">
    <button
      class="button primary"
      disabled={lessons.length === 0}
      onclick={() => (dialog = 'share')}
    >
      <Link />Share unit
    </button>
    <IconButton
      label="Delete this unit"
      icon={Trash}
      onclick={() => (lessons.length > 0 ? (dialog = 'delete') : remove(false))}
    />
  </div>
</div>

<div class="sheet">
  {#if tab === 'File' || unit.fault}
    <div class="stack spacer">
      <p class="note"><code translate="no">{unit.path}</code>, as the dory command sees it.</p>
      <textarea
        class="field spacer"
        aria-label="Text of {unit.path}"
        spellcheck="false"
        value={draft.files[unit.path]}
        oninput={({ currentTarget }) => draft.edit(unit.path, currentTarget.value)}></textarea>
      {#if unit.fault}<Notice>{unit.fault}</Notice>{/if}
    </div>
  {:else if tab === 'Notes'}
    {#key initial}
      <label class="labelled main-column">
        Notes for the teacher, in Markdown. Learners never get them.
        <textarea
          class="field spacer"
          rows="12"
          value={initial.notes}
          oninput={({ currentTarget }) => change({ notes: currentTarget.value })}></textarea>
      </label>
    {/key}
    <section class="card main-column" aria-label="Preview"><Markdown text={unit.notes} /></section>
  {:else}
    <div class="stack main-column">
      {#key initial}
        <label class="labelled">
          Title of the unit
          <input
            class="field"
            defaultValue={initial.title}
            oninput={({ currentTarget }) =>
              change({ title: currentTarget.value.trim() || 'Untitled' })}
          />
        </label>
        <label class="labelled">
          One line for the course page
          <input
            class="field"
            defaultValue={initial.summary}
            oninput={({ currentTarget }) => change({ summary: currentTarget.value || undefined })}
          />
        </label>
        <label class="labelled">
          Minutes that the core path takes
          <input
            class="field"
            type="number"
            min="1"
            defaultValue={initial.minutes ?? ''}
            oninput={({ currentTarget: { valueAsNumber: minutes } }) =>
              change({
                minutes: Number.isSafeInteger(minutes) && minutes > 0 ? minutes : undefined,
              })}
          />
        </label>
        <UnitOpening opens={initial.opens} onchange={(opens) => change({ opens })} />
      {/key}
      <Teaching {draft} />
    </div>
    <div class="stack main-column"><UnitLessons {draft} {outline} {unit} {titleOf} {onpick} /></div>
  {/if}
</div>

{#if dialog === 'share'}
  <ShareLessons
    course={draft.files}
    only={lessons.map(({ folder }) => folder)}
    name={unit.title}
    about="Learners get this unit's lessons, and never the solutions, the private mazes or your notes."
    {onclose}
  />
{:else if dialog === 'delete'}
  <Dialog title="Delete {unit.title}" {onclose}>
    <p>
      It has {plural(lessons.length, 'lesson')}. Those that you keep go to the end of the course.
    </p>
    <div class="row">
      <button class="button primary" onclick={() => remove(false)}>Keep the lessons</button>
      <button class="button" onclick={() => remove(true)}>Delete the lessons too</button>
    </div>
  </Dialog>
{/if}

<style>
  .tab {
    height: 44px;
    padding: 0 14px;
  }
  .bar {
    flex: initial;
  }
  .sheet {
    flex-wrap: wrap;
    gap: 16px;
  }
</style>
