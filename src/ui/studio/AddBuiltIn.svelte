<script lang="ts">
  import { loadBuiltIn } from '../../browser/course';
  import { includeLessons } from '../../course/course-edits';
  import { lessonFoldersIn } from '../../course/course-source';
  import { lessonIdOf } from '../../course/lesson-source';
  import Dialog from '../Dialog.svelte';
  import Notice from '../Notice.svelte';
  import type { SavedFiles } from '../saving/saved-files.svelte';

  interface Props {
    draft: SavedFiles;
    onadded: (id: string) => void;
    onclose: () => void;
  }
  const { draft, onadded, onclose }: Props = $props();

  const present = $derived(lessonFoldersIn(draft.files).map(lessonIdOf));
  let ticked = $state<string[]>([]);
  let fault = $state('');

  function add(event: SubmitEvent): void {
    event.preventDefault();
    try {
      draft.replace(includeLessons(draft.files, ticked));
      onadded(ticked[0]!);
      onclose();
    } catch (error) {
      fault = (error as Error).message;
    }
  }
</script>

<Dialog title="Add built-in lessons" {onclose}>
  <p>They join your course as they are. You can move them among your own lessons.</p>
  {#await loadBuiltIn() then { lessons }}
    <form class="stack" onsubmit={add}>
      <div>
        {#each lessons as { id, title, summary } (id)}
          <label class="check" title={summary}>
            <input type="checkbox" value={id} disabled={present.includes(id)} bind:group={ticked} />
            {title}
            {#if present.includes(id)}<span class="note">in this course</span>{/if}
          </label>
        {/each}
      </div>
      {#if fault}<Notice>{fault}</Notice>{/if}
      <button class="button primary start" disabled={ticked.length === 0}>Add to the course</button>
    </form>
  {:catch error}
    <Notice>{error.message}</Notice>
  {/await}
</Dialog>
