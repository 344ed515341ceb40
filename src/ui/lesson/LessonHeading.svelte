<script lang="ts">
  import { exerciseOf } from '../../course/lesson';
  import { pathOf, unitOf, type Path, type Unit } from '../../course/units';
  import { EXERCISE_NAMES } from '../exercise-names';
  import type { Activity } from '../workbench/activity';

  const { activity, units }: { activity: Activity; units?: Unit[] } = $props();

  const PATH_NAMES: Record<Path, string> = {
    core: 'Core',
    practice: 'Practice',
    challenge: 'Challenge',
  };
  const { lesson, title } = $derived(activity);
  const unit = $derived(lesson && unitOf(lesson.id, units));
</script>

<header>
  {#if lesson}
    <p class="row fine-print">
      <b>{EXERCISE_NAMES[exerciseOf(lesson)]}</b>
      {#if unit}<span>{unit.title} · {PATH_NAMES[pathOf(lesson.id, units)]}</span>{/if}
    </p>
  {/if}
  <h1>{title}</h1>
</header>

<style>
  header {
    padding: 8px 14px 0;
  }
  p {
    gap: 0 8px;
    margin-bottom: 2px;
    font-weight: 600;
  }
  b {
    padding: 0 9px;
    border-radius: 9px;
    background: var(--accent);
    color: var(--on-accent);
  }
  h1 {
    font-size: 20px;
    line-height: 1.3;
  }
</style>
