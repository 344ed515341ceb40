<script lang="ts">
  import { untrack } from 'svelte';
  import { addLesson, newLessonId, withShownMaze } from '../../course/course-edits';
  import type { NamedMaze } from '../../course/lesson';
  import type { Kind } from '../../course/lesson-kinds';
  import type { Files } from '../../course/lesson-source';
  import { withOnlyLanguage } from '../../course/only-languages';
  import Dialog from '../Dialog.svelte';
  import Notice from '../Notice.svelte';
  import type { SavedFiles } from '../saving/saved-files.svelte';
  import { languagesForNewLesson } from './course-files';
  import { KINDS } from './kinds';
  import { blankModels, byHeading, modelsIn, type Model } from './lesson-models';
  import { exampleCourse } from './starting-points';

  interface Props {
    draft: SavedFiles;
    /** The maze that the lesson is made of, whatever it starts from. */
    maze?: NamedMaze;
    onadded: (id: string) => void;
    onclose: () => void;
  }
  const { draft, maze, onadded, onclose }: Props = $props();

  const languages = untrack(() => languagesForNewLesson(draft.files));
  const blanks = blankModels(languages);
  let title = $state('');
  let kind = $state<Kind>('write');
  const ofKind = (models: Model[]): Model[] =>
    models.filter(({ settings }) => (settings?.kind ?? 'write') === kind);
  let model = $derived(ofKind(blanks)[0]!);
  let fault = $state('');
  let examples = $state.raw<Model[]>([]);
  exampleCourse().then(
    (files) => (examples = modelsIn(files)),
    (error: Error) => (fault = error.message),
  );

  const own = $derived(modelsIn(draft.files));
  const groups = $derived({ 'A copy of your own': ofKind(own), ...byHeading(ofKind(examples)) });
  const isBlank = $derived(blanks.includes(model));
  const usualTitle = $derived(isBlank ? 'New lesson' : model.title);

  function filesOfLesson(): Files {
    const hasTooMany = examples.includes(model) && languages.length === 1;
    const files = hasTooMany
      ? withOnlyLanguage(model.title, model.files, languages[0]!)
      : model.files;
    if (!maze) return files;
    return isBlank ? { ...files, 'mazes/maze 1.txt': maze.text } : withShownMaze(files, maze);
  }

  function add(event: SubmitEvent): void {
    event.preventDefault();
    try {
      const name = title.trim() || usualTitle;
      const { files, id } = addLesson(draft.files, name, filesOfLesson(), newLessonId(name));
      draft.replace(files);
      onadded(id);
      onclose();
    } catch (error) {
      fault = `That lesson cannot be copied: ${(error as Error).message}`;
    }
  }
</script>

<Dialog title="New lesson" {onclose}>
  <form class="stack" onsubmit={add}>
    <!-- svelte-ignore a11y_autofocus -->
    <label class="labelled">
      Title <input class="field" autofocus placeholder={usualTitle} bind:value={title} />
    </label>
    <div role="radiogroup" aria-label="What learners do">
      {#each KINDS as each (each.kind)}
        <label class="check">
          <input type="radio" name="kind" value={each.kind} bind:group={kind} />
          <b>{each.name}</b><span class="note">{each.about}</span>
        </label>
      {/each}
    </div>
    <label class="labelled">
      Start from
      <select class="field" bind:value={model}>
        {#each ofKind(blanks).filter(({ settings }) => !maze || !settings?.goal.calls) as each (each)}<option
            value={each}
          >
            {each.title}
          </option>{/each}
        {#each Object.entries(groups).filter(([, models]) => models.length > 0) as [label, models] (label)}
          <optgroup {label}>
            {#each models as each, index (index)}<option value={each}>{each.title}</option>{/each}
          </optgroup>
        {/each}
      </select>
    </label>
    {#if model.settings?.summary}<p>{model.settings.summary}</p>{/if}
    {#if !isBlank && maze}<p class="note">The copy gets your maze, {maze.name}, too.</p>{/if}
    {#if examples.includes(model)}
      <p class="note">
        Anyone can open an example and read its solution. Change the task before you grade with it.
      </p>
    {/if}
    {#if fault}<Notice>{fault}</Notice>{/if}
    <button class="button primary start">Add lesson</button>
  </form>
</Dialog>

<style>
  b {
    flex: 0 0 56px;
  }
</style>
