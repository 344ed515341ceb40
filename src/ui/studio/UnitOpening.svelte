<script lang="ts">
  import { untrack } from 'svelte';
  import { readOpening } from '../../course/opening';

  interface Props {
    /** What the fields start with. */
    opens?: string;
    onchange: (opens: string | undefined) => void;
  }
  const { opens, onchange }: Props = $props();

  const initial = untrack(() => opens?.split(' ') ?? []);
  let date = $state(initial[0] ?? '');
  let time = $state(initial[1] ?? '');

  function change(day: string, hour: string): void {
    [date, time] = [day, hour];
    onchange(readOpening(`${date} ${time}`) ?? undefined);
  }
</script>

<div class="row">
  <label class="labelled">
    Opens on
    <input
      class="field"
      type="date"
      max="9999-12-31"
      bind:value={() => date, (day) => change(day, time)}
    />
  </label>
  <label class="labelled">
    At (optional)
    <input
      class="field"
      type="time"
      disabled={!date}
      bind:value={() => time, (hour) => change(date, hour)}
    />
  </label>
</div>
<p class="note">
  With no date, the unit is open. A date is a courtesy and not a lock: it follows the clock of the
  learner's computer, and the lessons are already in the link or the site.
</p>
