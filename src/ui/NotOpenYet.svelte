<script lang="ts">
  import { untrack } from 'svelte';
  import { describeOpening } from '../course/opening';
  import type { Unit } from '../course/units';
  import { isClosed } from './held-back';
  import type { OpenCourse } from './open-course.svelte';
  import PageMessage from './PageMessage.svelte';

  /** It stands in for a lesson until its unit's date. */
  const { course, unit, onopen }: { course: OpenCourse; unit: Unit; onopen: () => void } = $props();

  $effect(() => {
    if (!isClosed(course, unit)) untrack(onopen);
  });
</script>

<PageMessage title="This lesson is not open yet">
  Its unit, <b>{unit.title}</b>, opens on {describeOpening(unit.opens!)}. Any work that you have in
  it is kept. Go to the <a href="{course.base}/">course page</a>.
</PageMessage>
