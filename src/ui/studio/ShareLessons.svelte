<script lang="ts">
  import { describeLessonFault, type LessonFault } from '../../course/lesson-fault';
  import { getAbortSignal, onMount } from 'svelte';
  import { outlineOf } from '../../course/course-outline';
  import type { Files } from '../../course/lesson-source';
  import Dialog from '../Dialog.svelte';
  import Notice from '../Notice.svelte';
  import ShareDialog from '../sharing/ShareDialog.svelte';
  import { lessonTitle, sourceOf } from './course-files';
  import { faultsOf, parcelOf } from './proving';

  interface Props {
    course: Files;
    /** The folders of the lessons to share, if not the whole course. */
    only?: string[];
    name: string;
    about: string;
    onclose: () => void;
  }
  const { course, only, name, about, onclose }: Props = $props();

  const folders = $derived(only ?? outlineOf(course).lessons.map(({ folder }) => folder));
  let checked = $state(0);
  let unready = $state.raw<{ folder: string; faults: LessonFault[] }[]>([]);
  let isAccepted = $state(false);
  /** Why the course as a whole cannot be read. */
  let courseFault = $state('');
  const isChecked = $derived(checked === folders.length);

  async function check(signal: AbortSignal): Promise<void> {
    await sourceOf(course).catch((error: Error) => (courseFault = error.message));
    if (courseFault) return;
    for (const folder of folders) {
      const faults = await faultsOf(course, folder, signal);
      if (signal.aborted) return;
      if (faults.length > 0) unready = [...unready, { folder, faults }];
      checked++;
    }
  }

  onMount(() => void check(getAbortSignal()));
</script>

{#if isChecked && (unready.length === 0 || isAccepted)}
  <ShareDialog {name} {about} make={() => parcelOf(course, only)} {onclose} />
{:else}
  <Dialog title="Share {name}" {onclose}>
    {#each unready as { folder, faults } (folder)}
      <Notice>
        <b>"{lessonTitle(course, folder)}" is not ready.</b>
        {faults
          .map((fault) => describeLessonFault(fault).split('\n')[0]!.replace(/^the/, 'The'))
          .join(' ')}
      </Notice>
    {/each}
    {#if courseFault}<Notice>{courseFault}</Notice>
    {:else if isChecked}
      <div class="row">
        <button class="button primary" onclick={onclose}>Go back and mend it</button>
        <button class="button" onclick={() => (isAccepted = true)}>Share it all the same</button>
      </div>
    {:else}
      <p aria-live="polite">Checking lesson {checked + 1} of {folders.length}…</p>
    {/if}
  </Dialog>
{/if}
