<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import Link from '@lucide/svelte/icons/link';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { Snippet } from 'svelte';
  import { hold } from '../../browser/inbox';
  import { lessonIdOf } from '../../course/lesson-source';
  import { packParcel } from '../../course/parcel';
  import IconButton from '../IconButton.svelte';
  import Notice from '../Notice.svelte';
  import type { SavedFiles } from '../saving/saved-files.svelte';
  import { deletions } from './deletions.svelte';
  import { parcelOf } from './proving';
  import ShareLessons from './ShareLessons.svelte';

  interface Props {
    draft: SavedFiles;
    folder: string;
    title: string;
    /** The lesson's tabs. */
    children?: Snippet;
  }
  const { draft, folder, title, children }: Props = $props();

  let sharing = $state(false);
  let fault = $state('');

  async function tryIt(): Promise<void> {
    try {
      const parcel = await parcelOf(draft.files, [folder]);
      if (draft.isAtRisk)
        throw new Error('The draft could not be saved, and leaving the studio would lose it.');
      location.hash = `#/preview/${hold(packParcel(parcel))}`;
    } catch (error) {
      fault = (error as Error).message;
    }
  }

  function remove(): void {
    deletions.ofLessons(draft, `"${title}"`, [lessonIdOf(folder)]);
  }
</script>

<div class="tabs">
  {@render children?.()}
  <span class="spacer"></span>
  <div class="bar">
    <button class="button" onclick={tryIt}><Eye />Try as a learner</button>
    <button class="button primary" onclick={() => (sharing = true)}><Link />Share lesson</button>
    <IconButton label="Delete this lesson" icon={Trash} onclick={remove} />
  </div>
</div>
{#if fault}<Notice>
    {fault} <button class="button small" onclick={() => (fault = '')}>Dismiss</button>
  </Notice>{/if}

{#if sharing}
  <ShareLessons
    course={draft.files}
    only={[folder]}
    name={title}
    about="Learners get this lesson, and never its solution or its private mazes. A change needs a new link, and their code carries over to it."
    onclose={() => (sharing = false)}
  />
{/if}

<style>
  .bar {
    flex: initial;
  }
</style>
