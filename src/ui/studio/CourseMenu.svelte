<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import History from '@lucide/svelte/icons/history';
  import Link from '@lucide/svelte/icons/link';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { COURSE_FILE, newCourseFile } from '../../course/course-source';
  import { withSetting } from '../../course/lesson-text';
  import Dialog from '../Dialog.svelte';
  import FileButton from '../FileButton.svelte';
  import IconButton from '../IconButton.svelte';
  import Notice from '../Notice.svelte';
  import type { SavedFiles } from '../saving/saved-files.svelte';
  import VersionList from '../saving/VersionList.svelte';
  import ShareDialog from '../sharing/ShareDialog.svelte';
  import {
    builtInCourse,
    downloadCourse,
    readCourseZip,
    titleIn,
    type Drafts,
  } from './drafts.svelte';
  import { parcelOf } from './proving';

  const { drafts, draft }: { drafts: Drafts; draft: SavedFiles } = $props();

  const title = $derived(titleIn(COURSE_FILE, draft.files[COURSE_FILE]));
  let dialog = $state<'share' | 'history' | null>(null);
  let fault = $state('');

  async function attempt(work: () => unknown): Promise<void> {
    fault = '';
    try {
      await work();
    } catch (error) {
      fault = (error as Error).message;
    }
  }

  async function choose(select: HTMLSelectElement): Promise<void> {
    const choice = select.value;
    select.value = '';
    if (draft.isAtRisk && !confirm('This course could not be saved. Leave it all the same?'))
      return;
    if (choice === 'empty') await drafts.add();
    else if (choice !== 'copy') await drafts.open(choice);
    else
      await drafts.add({
        ...(await builtInCourse()),
        [COURSE_FILE]: newCourseFile('My copy of the course'),
      });
  }

  async function open(file: File): Promise<void> {
    await drafts.add({
      [COURSE_FILE]: newCourseFile(file.name.replace(/\.zip$/i, '')),
      ...(await readCourseZip(file)),
    });
  }

  function retitle(text: string): void {
    draft.edit(COURSE_FILE, withSetting(draft.files[COURSE_FILE] ?? '', 'title', text));
  }

  async function remove(): Promise<void> {
    if (confirm(`Delete "${title}" and its history from this browser? This cannot be undone.`))
      await drafts.deleteCurrent();
  }
</script>

<header class="stack">
  <select
    class="field"
    aria-label="Switch course"
    onchange={({ currentTarget }) => attempt(() => choose(currentTarget))}
  >
    <option value="">Switch or start a course…</option>
    {#each drafts.others as other (other.key)}<option value={other.key}>
        {other.title}
      </option>{/each}
    <option value="empty">New: an empty course</option>
    <option value="copy">New: a copy of the built-in course</option>
  </select>
  {#key draft.generation}
    <label class="labelled">
      Course title
      <input
        class="field"
        defaultValue={title}
        oninput={({ currentTarget }) => attempt(() => retitle(currentTarget.value))}
      />
    </label>
  {/key}
  <div>
    <button class="button" onclick={() => (dialog = 'share')}><Link />Share course</button>
    <IconButton
      label="Download the course as a zip"
      icon={Download}
      onclick={() => downloadCourse(draft)}
    />
    <FileButton
      label="Open a course zip"
      accept=".zip"
      iconOnly
      onfile={(file) => attempt(() => open(file))}
    />
    <IconButton label="History" icon={History} onclick={() => (dialog = 'history')} />
    <IconButton label="Delete this course" icon={Trash} onclick={() => attempt(remove)} />
  </div>
</header>
{#if fault}<Notice>{fault}</Notice>{/if}

{#if dialog === 'share'}
  <ShareDialog
    name={title}
    about="Learners get the lessons and mazes, and never the solutions, the private mazes or the grading seed."
    make={() => parcelOf(draft)}
    onclose={() => (dialog = null)}
  />
{:else if dialog === 'history'}
  <Dialog title="History of {title}" size="large" onclose={() => (dialog = null)}>
    <VersionList workspace={draft} onrestored={() => (dialog = null)} />
  </Dialog>
{/if}

<style>
  header {
    padding: 10px 8px;
    border-bottom: 1px solid var(--border);
  }
  header div {
    display: flex;
    justify-content: space-between;
  }
  header div :global(.button) {
    padding: 0 6px;
  }
</style>
