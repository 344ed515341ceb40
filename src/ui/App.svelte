<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { followLiveCourse } from '../browser/course';
  import { isAnyWorkAtRisk } from '../browser/work-store';
  import Banner from './Banner.svelte';
  import { hideLinksFor, showsMoreThanLearnersGet } from './held-back';
  import { presence } from './learners/presence.svelte';
  import LearnerGate from './learners/LearnerGate.svelte';
  import Notice from './Notice.svelte';
  import NotOpenYet from './NotOpenYet.svelte';
  import Offline from './Offline.svelte';
  import type { OpenCourse } from './open-course.svelte';
  import PageMessage from './PageMessage.svelte';
  import type { Page } from './pages';
  import { pageAt } from './router';
  import SafariNotice from './saving/SafariNotice.svelte';
  import { arrivals } from './sharing/arrivals.svelte';
  import FileDrop from './sharing/FileDrop.svelte';
  import { siteCourse } from './site-course';
  import { theme } from './theme.svelte';

  let site = $state.raw<OpenCourse>();
  let page = $state.raw<Page>();
  let fault = $state<string | null>(null);
  const reload = (): void => location.reload();

  hideLinksFor(() => [site, page?.course]);

  let visits = 0;

  async function navigate(): Promise<void> {
    const [{ hash }, visit] = [location, ++visits];
    const next = site && (await pageAt(hash, site));
    if (hash !== location.hash || visit !== visits) return;
    if (page) scrollTo(0, 0);
    page = next;
  }

  arrivals.switchLanguage = async (id) => {
    page!.course.pickLanguage(id);
    await navigate();
    await tick();
  };

  siteCourse.then(
    async (loaded) => {
      await presence.begin(loaded.isInLms);
      site = loaded;
      if (loaded.index.edition === 'live') followLiveCourse((found) => (fault = found));
      return navigate();
    },
    (error: Error) => (fault = error.message),
  );

  $effect(() => {
    if (arrivals.imports > 0) untrack(navigate);
  });

  function onhashchange(): void {
    arrivals.news = '';
    void navigate();
  }

  $effect.pre(() => {
    document.documentElement.dataset.theme = theme.name;
  });
</script>

<svelte:window
  {onhashchange}
  onbeforeunload={(event) => isAnyWorkAtRisk() && event.preventDefault()}
/>

{#if presence.isAsking}<LearnerGate />{/if}
{#if site && page}
  <Banner {site} {page} />
  {#if fault}<Notice>
      The course's files have a fault, so this is its last working state. {fault}
    </Notice>{/if}
  {#if site.lmsFault}<Notice>{site.lmsFault}</Notice>{/if}
  {#if site.index.edition !== 'scorm'}<Offline
      isBusy={page.kind === 'bench'}
      language={page.course.pickedLanguage}
    />{/if}
  {#if showsMoreThanLearnersGet(page.course)}<Notice>
      This preview shows everything. For learners, units wait for their dates and hidden pages are
      gone.
    </Notice>{/if}
  <SafariNotice />
  <FileDrop
    listens={!presence.isAsking &&
      (page.kind !== 'tool' || !['studio', 'grade'].includes(page.name))}
  />
  {#key page}
    {#if page.kind === 'bench'}
      <page.Workbench workspace={page.workspace} course={page.course} ownMazes={page.ownMazes} />
    {:else if page.kind === 'map'}
      <page.CourseMap course={page.course} />
    {:else if page.kind === 'tool'}
      <page.Tool />
    {:else if page.kind === 'closed'}
      <NotOpenYet course={page.course} unit={page.unit} onopen={navigate} />
    {:else if page.kind === 'failed'}
      <PageMessage title="This could not be opened" onretry={reload}>{page.message}</PageMessage>
    {:else}
      <PageMessage title="There is no such page">
        Pick a lesson from the <a href="{page.course.base}/">course page</a>.
      </PageMessage>
    {/if}
  {/key}
{:else if fault}
  <PageMessage title="The course could not be loaded" onretry={reload}>{fault}</PageMessage>
{/if}
