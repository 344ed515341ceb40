<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { plural } from '../../program/problem';
  import ClassDialog from './ClassDialog.svelte';
  import type { GradingDesk } from './grading-desk.svelte';
  import type { OpenClass } from './open-class.svelte';

  const { desk, open }: { desk: GradingDesk; open: OpenClass } = $props();
</script>

<ClassDialog {open} title="Remove this class">
  <p>
    This removes the names and work of {plural(open.table.students.length, 'student')} from this browser,
    with your marks and comments. It cannot be undone.
  </p>
  <p>
    A saved file opens here or on another computer. It also holds your course with its solutions, so
    keep it from students.
  </p>
  <div class="row end">
    <button class="button primary" onclick={() => open.saveToFile()}>
      <Download />Save to a file first
    </button>
    <button class="button on-bad" onclick={() => desk.remove()}>Remove</button>
  </div>
</ClassDialog>
