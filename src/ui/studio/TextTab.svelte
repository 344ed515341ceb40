<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { NO_MAZE } from '../../course/lesson';
  import { mazePathsIn, readingOf, under } from '../../course/lesson-source';
  import { textIn } from '../../course/one-text';
  import { picturesFor } from '../../course/pictures';
  import { isShown } from '../../course/test-mazes';
  import { readMaze } from '../../maze/maze-text';
  import { tryReading } from '../../maze/try-reading';
  import IconButton from '../IconButton.svelte';
  import Markdown from '../lesson/Markdown.svelte';
  import { setTextSetting } from '../lesson/text-setting';
  import AddButton from './AddButton.svelte';
  import LanguageChoice from './LanguageChoice.svelte';
  import { editedLesson, type LessonForm } from './lesson-draft.svelte';
  import Pictures from './Pictures.svelte';

  let { form = $bindable() }: { form: LessonForm } = $props();
  const lesson = editedLesson();
  const reading = $derived(readingOf(lesson.files, form.settings, lesson.language));

  /** A mark that is not closed yet shows as it is typed, and the proof reports it. */
  function shown(text: string): string {
    const own = tryReading(() => textIn(text, reading));
    return own instanceof Error ? text : own;
  }

  const setting = $derived.by(() => {
    const { files, language } = lesson;
    const { abilities, moveLimit, game, strict } = $state.snapshot(form.settings);
    const first = mazePathsIn(files, form.settings).find(isShown);
    return {
      language,
      abilities,
      moveLimit,
      game,
      strict,
      starter: under(files, 'starter'),
      pictures: picturesFor([form.text, ...form.hints].map(shown), files).shown,
      firstMaze: () => readMaze(first ? files[first]! : NO_MAZE),
    };
  });
  setTextSetting(() => setting);

  let textBox: HTMLTextAreaElement;
  let hasBeenInText = false;

  /** As a paragraph of its own, after the line with the cursor or else at the end. */
  function insert(markdown: string): void {
    const { text } = form;
    const at = `${text}\n`.indexOf('\n', hasBeenInText ? textBox.selectionEnd : text.length);
    const parts = [text.slice(0, at).trimEnd(), markdown, text.slice(at).replace(/^\n+/, '')];
    form.text = parts.filter(Boolean).join('\n\n');
    textBox.focus();
  }
</script>

<div class="stack main-column">
  <label class="labelled">Title <input class="field" bind:value={form.settings.title} /></label>
  <label class="labelled">
    One line for the course page <input class="field" bind:value={form.settings.summary} />
  </label>
  <label class="labelled spacer">
    Text, in Markdown <textarea
      class="field spacer text"
      bind:value={form.text}
      bind:this={textBox}
      onfocus={() => (hasBeenInText = true)}></textarea>
  </label>
  <Pictures oninsert={insert} />
  <p class="note">
    A block of code marked <code>ts</code> or <code>python</code> gets a Run button, unless
    <code>no-run</code>
    follows the mark. A block marked <code>maze</code> is drawn. A walk-through is written under Files.
  </p>
  {#if lesson.languages.length > 1}
    <p class="note">
      Put what differs in <code>[[ts: …]]</code> and <code>[[py: …]]</code>. A block of code marked
      <code>ts</code> or <code>python</code> shows only in that language.
    </p>
  {/if}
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
  <LanguageChoice />
  <h2 class="lesson-title">{shown(form.settings.title)}</h2>
  <Markdown text={shown(form.text)} />
  {#each form.hints as hint, index (index)}
    <h3 class="caption">Hint {index + 1}</h3>
    <Markdown text={shown(hint)} />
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
