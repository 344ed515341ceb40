<script lang="ts">
  import { withLanguages } from '../../course/course-edits';
  import { COURSE_FILE } from '../../course/course-file';
  import type { LanguageId } from '../../course/lesson';
  import type { SavedFiles } from '../saving/saved-files.svelte';
  import { listedLanguages } from './course-files';

  const { draft, disabled }: { draft: SavedFiles; disabled: boolean } = $props();

  const CHOICES: [label: string, languages?: LanguageId[]][] = [
    ['Those that each lesson has'],
    ['TypeScript', ['typescript']],
    ['Python', ['python']],
    ['TypeScript, or Python', ['typescript', 'python']],
    ['Python, or TypeScript', ['python', 'typescript']],
  ];
  const listed = $derived(listedLanguages(draft.files)?.join());

  function choose(index: number): void {
    draft.edit(COURSE_FILE, withLanguages(draft.files[COURSE_FILE] ?? '', CHOICES[index]![1]));
  }
</script>

<label class="labelled">
  Languages
  <select
    class="field"
    {disabled}
    bind:value={() => CHOICES.findIndex(([, ids]) => ids?.join() === listed), choose}
  >
    {#each CHOICES as [label], index (label)}<option value={index}>{label}</option>{/each}
  </select>
</label>
