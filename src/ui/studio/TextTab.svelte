<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import IconButton from '../IconButton.svelte';
  import Markdown from '../lesson/Markdown.svelte';
  import AddButton from './AddButton.svelte';
  import { editedLesson, type LessonForm } from './lesson-draft.svelte';

  let { form = $bindable() }: { form: LessonForm } = $props();
  const lesson = editedLesson();
</script>

<div class="stack main-column">
  <label class="labelled">Title <input class="field" bind:value={form.settings.title} /></label>
  <label class="labelled">
    One line for the course map <input class="field" bind:value={form.settings.summary} />
  </label>
  <label class="labelled spacer">
    Text, in Markdown <textarea class="field spacer text" bind:value={form.text}></textarea>
  </label>
  {#each form.hints.keys() as index (index)}
    <div class="row">
      <label class="labelled spacer">
        Hint {index + 1} <textarea class="field" rows="2" bind:value={form.hints[index]}></textarea>
      </label>
      <IconButton
        label="Delete hint {index + 1}"
        icon={Trash}
        onclick={() => lesson.delete(`Hint ${index + 1}`, () => form.hints.splice(index, 1))}
      />
    </div>
  {/each}
  <AddButton label="Add a hint" onclick={() => form.hints.push('')} />
</div>

<section class="card stack preview" aria-label="Preview">
  <h2 class="lesson-title">{form.settings.title}</h2>
  <Markdown text={form.text} />
  {#each form.hints as hint, index (index)}
    <h3 class="caption">Hint {index + 1}</h3>
    <Markdown text={hint} />
  {/each}
</section>

<style>
  .text {
    min-height: 200px;
  }
  .preview {
    flex: 0 1 380px;
  }
</style>
