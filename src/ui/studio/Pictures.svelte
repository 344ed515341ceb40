<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { strFromU8 } from 'fflate';
  import { byName } from '../../course/lesson-source';
  import {
    faultOfPicture,
    isPictureFile,
    markdownOfPicture,
    nameForPicture,
  } from '../../course/pictures';
  import { MAX_PICTURE_BYTES, PICTURE_ENDINGS } from '../../course/pictures';
  import FileButton from '../FileButton.svelte';
  import IconButton from '../IconButton.svelte';
  import Notice from '../Notice.svelte';
  import { dropFiles } from './deletions.svelte';
  import { editedLesson } from './lesson-draft.svelte';

  /** `oninsert` is given the Markdown that shows a picture which has just been added. */
  const { oninsert }: { oninsert: (markdown: string) => void } = $props();
  const lesson = editedLesson();

  const names = $derived(Object.keys(lesson.files).filter(isPictureFile).sort(byName));
  let chosen = $state<{ name: string; bytes: string } | null>(null);
  let fault = $state<string | null>(null);
  let alt = $state('');

  async function choose(file: File): Promise<void> {
    // One byte past the limit is enough to refuse a file by.
    const start = await file.slice(0, MAX_PICTURE_BYTES + 1).arrayBuffer();
    const bytes = strFromU8(new Uint8Array(start), true);
    fault = faultOfPicture(file.name, bytes);
    chosen = fault ? null : { name: file.name, bytes };
    alt = '';
  }

  function add(event: SubmitEvent): void {
    event.preventDefault();
    const name = nameForPicture(chosen!.name, chosen!.bytes, lesson.files);
    lesson.edit(name, chosen!.bytes);
    oninsert(markdownOfPicture(name, alt));
    chosen = null;
  }

  function remove(name: string): void {
    const path = `lessons/${lesson.folder}/${name}`;
    lesson.delete(name, () => dropFiles(lesson.course, (each) => each === path));
  }
</script>

<div class="row">
  <FileButton label="Add a picture" accept={PICTURE_ENDINGS.join()} onfile={choose} />
  {#each names as name (name)}
    <span class="lined-up">
      <code translate="no">{name}</code>
      <IconButton label="Delete {name}" icon={Trash} onclick={() => remove(name)} />
    </span>
  {/each}
</div>
{#if fault}<Notice>{fault}</Notice>{/if}
{#if chosen}
  <form class="row" onsubmit={add}>
    <label class="labelled spacer">
      Alternative text: what the picture shows, for those who cannot see it
      <input
        class="field"
        required
        pattern=".*\S.*"
        bind:value={alt}
        {@attach (field) => field.focus()}
      />
    </label>
    <button class="button primary">Put it in the text</button>
    <button class="button" type="button" onclick={() => (chosen = null)}>Cancel</button>
  </form>
{/if}

<style>
  form {
    align-items: end;
  }
</style>
