<script lang="ts">
  import Gamepad2 from '@lucide/svelte/icons/gamepad-2';
  import Repeat from '@lucide/svelte/icons/repeat';
  import Star from '@lucide/svelte/icons/star';
  import { invite } from '../games/invitation';
  import { getIsHidden, openLessons } from '../held-back';
  import type { OpenCourse } from '../open-course.svelte';
  import type { Activity } from './activity';
  import { onwardFrom } from './onward';

  /** The links that a pass offers. */
  const { course, activity }: { course: OpenCourse; activity: Activity } = $props();

  const { lesson, language, given, key } = $derived(activity);
  const isHidden = getIsHidden();
  const lessons = $derived(openLessons(course, course.lessonsIn(language)));
  const titleOf = (id: string): string => lessons.find((each) => each.id === id)!.title;
  const { next, practice, challenge } = $derived(
    onwardFrom(
      lesson!.id,
      { ...course.index, lessons },
      (id) => course.progressOf(id)?.passed === true,
    ),
  );
  // The games take their controllers from the site's own course.
  const kind = $derived(course.base === '#' && !given ? lesson!.game?.kind : undefined);
  const game = $derived(isHidden(`#/${kind}`) ? undefined : kind);
</script>

{#if next}
  <a class="button primary" href={course.linkTo(next)} title={titleOf(next)}>Next lesson</a>
{:else if course.index.lessons.length > 1}
  <a class="button primary" href="{course.base}/">Course page</a>
{/if}
{#if game || practice.length + challenge.length > 0}
  <div class="row">
    {#if game}
      <a class="button small" href="#/{game}" onclick={() => invite(key, `#/${game}`)}>
        <Gamepad2 />Play the {game} with this program
      </a>
    {/if}
    {#each practice as id (id)}
      <a class="button small" href={course.linkTo(id)}><Repeat />Practice: {titleOf(id)}</a>
    {/each}
    {#each challenge as id (id)}
      <a class="button small" href={course.linkTo(id)}><Star />Challenge: {titleOf(id)}</a>
    {/each}
  </div>
{/if}

<style>
  .row {
    flex-basis: 100%;
  }
  .small {
    max-width: 100%;
  }
</style>
