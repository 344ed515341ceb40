<script lang="ts">
  import { untrack } from 'svelte';
  import { loadLesson } from '../browser/course';
  import { WorkStore } from '../browser/work-store';
  import type { CourseIndex } from '../course/lesson';
  import Banner from './Banner.svelte';
  import { CourseProgress } from './course-progress.svelte';
  import CourseMap from './CourseMap.svelte';
  import PageMessage from './PageMessage.svelte';
  import { routeOf } from './routes';
  import { lessonActivity, playgroundActivity } from './workbench/activity';
  import Workbench from './workbench/Workbench.svelte';
  import { Workspace } from './workbench/workspace.svelte';

  const { course }: { course: CourseIndex } = $props();

  const store = new WorkStore(untrack(() => course.id));
  const progress = new CourseProgress(store);
  let hash = $state(location.hash);
  const route = $derived(
    routeOf(
      hash,
      course.lessons.map(({ id }) => id),
    ),
  );

  async function openWorkbench(id: string | null): Promise<Workspace> {
    const activity =
      id === null ? playgroundActivity(course) : lessonActivity(course, await loadLesson(id));
    return Workspace.open(store, activity);
  }

  const opening = $derived.by(() => {
    if (route.page === 'lesson') return openWorkbench(route.id);
    return route.page === 'playground' ? openWorkbench(null) : null;
  });

  $effect(() => {
    void route;
    void progress.refresh();
    scrollTo(0, 0);
  });
</script>

<svelte:window onhashchange={() => (hash = location.hash)} />

<Banner {course} {route} {progress} />
{#if opening}
  {#await opening then workspace}
    {#key workspace}<Workbench {workspace} {progress} />{/key}
  {:catch error}
    <PageMessage title="This lesson could not be loaded" onretry={() => location.reload()}>
      {error.message}
    </PageMessage>
  {/await}
{:else if route.page === 'course'}
  <CourseMap {course} {progress} />
{:else}
  <PageMessage title="There is no such page">
    Pick a lesson from the <a href="#/">course map</a>.
  </PageMessage>
{/if}
