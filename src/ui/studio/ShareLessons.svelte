<script lang="ts">
  import { outlineOf } from '../../course/course-outline';
  import type { Files } from '../../course/lesson-source';
  import { describeOpening } from '../../course/opening';
  import ShareDialog from '../sharing/ShareDialog.svelte';
  import CheckLessons from './CheckLessons.svelte';
  import { parcelOf } from './proving';

  interface Props {
    course: Files;
    /** The folders of the lessons to share, if not the whole course. */
    only?: string[];
    name: string;
    about: string;
    onclose: () => void;
  }
  const { course, only, name, about, onclose }: Props = $props();

  /** A teacher who shares one lesson may not have its unit's date in mind. */
  const waits = $derived.by(() => {
    const { units, lessons } = outlineOf(course);
    const unit = only && lessons.find(({ folder }) => folder === only[0])?.unit;
    if (unit?.opens) return ` It opens on ${describeOpening(unit.opens)}.`;
    return !only && units.some(({ opens }) => opens) ? ' Units open on their dates.' : '';
  });
</script>

<CheckLessons {course} {only} title="Share {name}" verb="Share" {onclose}>
  <ShareDialog {name} about={about + waits} make={() => parcelOf(course, only)} {onclose} />
</CheckLessons>
