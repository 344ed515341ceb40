<script lang="ts">
  import { getAbortSignal, onMount, type Snippet } from 'svelte';
  import { outlineOf } from '../../course/course-outline';
  import { describeLessonFault, type LessonFault } from '../../course/lesson-fault';
  import type { Files } from '../../course/lesson-source';
  import Dialog from '../Dialog.svelte';
  import Notice from '../Notice.svelte';
  import { lessonTitle, sourceOf } from './course-files';
  import { faultsOf } from './proving';

  interface Props {
    course: Files;
    /** The folders of the lessons to check, if not the whole course. */
    only?: string[];
    title: string;
    /** What the teacher is about to do, such as `Share`. */
    verb: string;
    onclose: () => void;
    /** The dialog that follows, once the lessons are sound or the teacher accepts them. */
    children: Snippet;
  }
  const { course, only, title, verb, onclose, children }: Props = $props();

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
  {@render children()}
{:else}
  <Dialog {title} {onclose}>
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
        <button class="button" onclick={() => (isAccepted = true)}>{verb} it all the same</button>
      </div>
    {:else}
      <p aria-live="polite">Checking lesson {checked + 1} of {folders.length}…</p>
    {/if}
  </Dialog>
{/if}
