<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Globe from '@lucide/svelte/icons/globe';
  import History from '@lucide/svelte/icons/history';
  import Link from '@lucide/svelte/icons/link';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { COURSE_FILE, newCourseFile } from '../../course/course-file';
  import { CourseSource } from '../../course/course-source';
  import type { Files } from '../../course/lesson-source';
  import { withSetting } from '../../course/lesson-text';
  import { tryReading } from '../../maze/try-reading';
  import Dialog from '../Dialog.svelte';
  import IconButton from '../IconButton.svelte';
  import Notice from '../Notice.svelte';
  import type { SavedFiles } from '../saving/saved-files.svelte';
  import VersionList from '../saving/VersionList.svelte';
  import CheckLessons from './CheckLessons.svelte';
  import { courseTitle, sourceOf } from './course-files';
  import CourseLanguages from './CourseLanguages.svelte';
  import DownloadSite from './DownloadSite.svelte';
  import { downloadCourse, type Drafts } from './drafts.svelte';
  import HiddenPages from './HiddenPages.svelte';
  import OpenCourseButtons from './OpenCourseButtons.svelte';
  import ShareLessons from './ShareLessons.svelte';
  import {
    blankCourse,
    builtInCourse,
    builtInUnits,
    exampleCourse,
    hasExamples,
  } from './starting-points';

  const { drafts, draft }: { drafts: Drafts; draft: SavedFiles } = $props();

  const STARTS: Record<string, () => Promise<Files>> = {
    empty: blankCourse,
    examples: exampleCourse,
    'built-in': async () => builtInCourse(newCourseFile('My course'), await builtInUnits()),
  };

  const title = $derived(courseTitle(draft.files));
  const courseFile = $derived(draft.files[COURSE_FILE] ?? '');
  let dialog = $state<'share' | 'site' | 'open' | 'history' | 'settings' | null>(null);
  let fault = $state('');
  const settingsFault = $derived.by(() => {
    const read = tryReading(() => new CourseSource({ [COURSE_FILE]: courseFile }, title));
    return read instanceof Error ? read.message : '';
  });
  const onclose = (): null => (dialog = null);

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
    if (!mayLeave()) return;
    const start = STARTS[choice];
    await (start ? drafts.add(await start()) : drafts.open(choice));
  }

  function mayLeave(): boolean {
    return !draft.isAtRisk || confirm('This course could not be saved. Leave it all the same?');
  }

  async function open(name: string, reading: Promise<Files>): Promise<void> {
    dialog = null;
    try {
      const files = {
        [COURSE_FILE]: newCourseFile(name.replace(/\.zip$/i, '')),
        ...(await reading),
      };
      // A fault in the course as a whole is best mended in the teacher's own files.
      const source = await sourceOf(files);
      if (mayLeave()) await drafts.add(source.files);
    } catch (error) {
      throw new Error(`${name}: ${(error as Error).message}`, { cause: error });
    }
  }

  function retitle(text: string): void {
    draft.edit(COURSE_FILE, withSetting(courseFile, 'title', text));
  }

  async function remove(): Promise<void> {
    if (
      confirm(
        `Delete "${title}" and its history from this browser? Undo works until you close or reload this page.`,
      )
    )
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
    <option value="built-in">New: the built-in lessons, to add to</option>
    {#await hasExamples() then has}
      {#if has}<option value="examples">New: example lessons, with public solutions</option>{/if}
    {/await}
  </select>
  {#key `${draft.generation} ${dialog === 'settings'}`}
    <label class="labelled">
      Course title
      <input
        class="field"
        defaultValue={title}
        oninput={({ currentTarget }) => attempt(() => retitle(currentTarget.value))}
      />
    </label>
  {/key}
  <CourseLanguages {draft} disabled={settingsFault !== ''} />
  <HiddenPages {draft} />
  <div>
    <button class="button" onclick={() => (dialog = 'share')}><Link />Share course</button>
    <IconButton
      label="Download the course as a zip"
      icon={Download}
      onclick={() => downloadCourse(draft)}
    />
    <IconButton label="Open a course" icon={FolderOpen} onclick={() => (dialog = 'open')} />
    <IconButton label="History" icon={History} onclick={() => (dialog = 'history')} />
    <IconButton label="Delete this course" icon={Trash} onclick={() => attempt(remove)} />
  </div>
  <button class="button" onclick={() => (dialog = 'site')}><Globe />Site or SCORM package</button>
</header>
{#if settingsFault}
  <Notice>
    {settingsFault}
    <button class="button small" onclick={() => (dialog = 'settings')}>Mend it</button>
  </Notice>
{:else if fault}<Notice>{fault}</Notice>{/if}

{#if dialog === 'share'}
  <ShareLessons
    course={draft.files}
    name={title}
    about="Learners get the lessons and mazes, and never the solutions, the private mazes, your notes or the grading seed."
    {onclose}
  />
{:else if dialog === 'site'}
  {const heading = $derived(`Hand out ${title}`)}
  <CheckLessons course={draft.files} title={heading} verb="Use" {onclose}>
    <DownloadSite course={draft.files} title={heading} {onclose} />
  </CheckLessons>
{:else if dialog === 'open'}
  <Dialog title="Open a course" {onclose}>
    <p>
      Open a zip from the studio, or what <code>dory init</code> gives. The studio works on a copy in
      this browser, and uploads nothing.
    </p>
    <div class="row">
      <OpenCourseButtons onopen={(name, reading) => attempt(() => open(name, reading))} />
    </div>
  </Dialog>
{:else if dialog === 'settings'}
  <Dialog title={COURSE_FILE} onclose={() => ([dialog, fault] = [null, ''])}>
    <textarea
      class="field"
      aria-label="Text of {COURSE_FILE}"
      rows="8"
      spellcheck="false"
      value={draft.files[COURSE_FILE]}
      oninput={({ currentTarget }) => draft.edit(COURSE_FILE, currentTarget.value)}></textarea>
    <p aria-live="polite">{settingsFault || '✓ The settings can be read.'}</p>
  </Dialog>
{:else if dialog === 'history'}
  <Dialog title="History of {title}" size="large" {onclose}>
    <VersionList workspace={draft} onrestored={onclose} />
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
