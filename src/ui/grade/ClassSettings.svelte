<script lang="ts">
  import { regrade, withSettings } from '../../grading/table';
  import OpenCourseButtons from '../studio/OpenCourseButtons.svelte';
  import { sourceOf } from '../studio/course-files';
  import type { Files } from '../../course/lesson-source';
  import ClassDialog from './ClassDialog.svelte';
  import type { OpenClass } from './open-class.svelte';
  import PointsField from './PointsField.svelte';

  const { open }: { open: OpenClass } = $props();
  const { table } = $derived(open);

  const set = (change: Parameters<typeof withSettings>[1]): boolean =>
    open.edit((now) => withSettings(now, change));

  async function offer(name: string, reading: Promise<Files>): Promise<void> {
    try {
      open.offer(name, await sourceOf(await reading));
      open.show(null);
    } catch (error) {
      open.fault = `${name}: ${(error as Error).message}`;
    }
  }
</script>

<ClassDialog {open} title="Settings">
  <label class="labelled">
    Name of the class
    <input
      class="field"
      maxlength="100"
      value={table.title}
      onchange={({ currentTarget }) => set({ title: currentTarget.value.trim() || table.title })}
    />
  </label>
  <div role="radiogroup" aria-labelledby="counts">
    <h3 id="counts">When a student hands in again</h3>
    {#each ['latest', 'best'] as const as counts (counts)}
      <label class="check">
        <input
          type="radio"
          name="counts"
          checked={table.counts === counts}
          onchange={() => set({ counts })}
        />
        The {counts} attempt counts
      </label>
    {/each}
  </div>
  <h3>Late work</h3>
  <div class="row">
    <label class="labelled">
      Points off, of 100
      <PointsField
        label="Points off, of 100"
        value={table.latePenalty}
        max={100}
        onset={(points) => set({ latePenalty: points ?? 0 })}
      />
    </label>
    <label class="labelled">
      Due, for Blackboard and Brightspace
      <input
        class="field"
        type="datetime-local"
        value={table.due ?? ''}
        onchange={({ currentTarget }) => set({ due: currentTarget.value || undefined })}
      />
    </label>
  </div>
  <p class="note">Canvas's download and Moodle's grading worksheet say what is late.</p>
  <h3>The course: <span translate="no">{open.course?.title}</span></h3>
  <p class="note">
    The class has its own copy. If you have edited the course, open it here. Then only the lessons
    that changed are run again.
  </p>
  <div class="row">
    <OpenCourseButtons onopen={offer} />
    <button
      class="button"
      onclick={() => open.grade((now, job) => regrade(now, job, { retriesSlow: true }))}
    >
      Run slow programs again
    </button>
  </div>
</ClassDialog>
