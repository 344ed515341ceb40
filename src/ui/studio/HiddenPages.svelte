<script lang="ts">
  import { withHiddenPages } from '../../course/course-edits';
  import { COURSE_FILE } from '../../course/course-file';
  import { HIDEABLE, type Hideable } from '../../course/hidden-pages';
  import type { SavedFiles } from '../saving/saved-files.svelte';
  import Checkbox from './Checkbox.svelte';
  import { courseSettingsIn } from './course-files';
  import Fold from './Fold.svelte';
  import { toggled } from './toggled';

  const { draft }: { draft: SavedFiles } = $props();

  const LABELS = { games: 'The race and the chase', studio: 'The studio', grader: 'The grader' };
  const hide = $derived(courseSettingsIn(draft.files)?.hide);

  function set(name: Hideable, on: boolean): void {
    const settings = draft.files[COURSE_FILE] ?? '';
    draft.edit(COURSE_FILE, withHiddenPages(settings, toggled(hide, [name], on)));
  }
</script>

{#if hide}
  <Fold title="Hide from learners" used={hide.length > 0} startsOpen={false}>
    {#each HIDEABLE as name (name)}
      <Checkbox
        label={LABELS[name]}
        bind:checked={() => hide.includes(name), (on) => set(name, on)}
      />
    {/each}
    <p class="note">On the course's own site, they are hidden from you too.</p>
  </Fold>
{/if}
