<script lang="ts">
  import { untrack } from 'svelte';
  import type { Settings } from '../../course/settings';
  import type { SavedFiles } from '../saving/saved-files.svelte';
  import { courseSettingsIn } from './course-files';
  import NameList from './NameList.svelte';
  import { builtInLessons, namesInUse, setKnown } from './taught-names.svelte';

  /** Without a lesson's `settings`, there is only the course's own field. */
  let { draft, settings = $bindable() }: { draft: SavedFiles; settings?: Settings } = $props();

  const builtIn = builtInLessons();
  // Reading every lesson at each key press would be slow, and only these fields can change a name.
  const files = untrack(() => draft.files);
  const elsewhere = $derived(namesInUse(files, builtIn.all));
  const known = $derived(courseSettingsIn(draft.files)?.known);
  const suggestions = $derived([...new Set([...(known ?? []), ...elsewhere])]);
</script>

{#if settings}
  <NameList
    label="Teaches"
    about="the one new thing that this lesson explains"
    {suggestions}
    bind:names={settings.teaches}
  />
  <NameList
    label="Needs"
    about="what a core lesson before it must have taught"
    {suggestions}
    bind:names={settings.needs}
  />
{/if}
{#if known}
  <NameList
    label="Known"
    about="what the class knows before the first lesson of the course"
    {suggestions}
    bind:names={() => known, (names) => setKnown(draft, names)}
  />
{/if}
