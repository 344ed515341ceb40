<script lang="ts">
  import { onDestroy } from 'svelte';
  import { download } from '../../browser/download';
  import { siteZip, type ZipProgress } from '../../browser/site-zip';
  import { slugOf } from '../../course/course-file';
  import type { Files } from '../../course/lesson-source';
  import type { SiteOrder } from '../../publishing/site';
  import Dialog from '../Dialog.svelte';
  import Notice from '../Notice.svelte';
  import { sourceOf } from './course-files';
  import { publishedOf } from './proving';

  const { course, title, onclose }: { course: Files; title: string; onclose: () => void } =
    $props();

  const STEPS = {
    compiling: 'Preparing the lessons…',
    fetching: 'Collecting the files…',
    packing: 'Packing the zip…',
  };
  let kind = $state<SiteOrder['kind']>('site');
  let progress = $state.raw<ZipProgress | { step: 'compiling' } | null>(null);
  let outcome = $state('');
  let fault = $state('');
  let job: AbortController | undefined;

  async function start(): Promise<void> {
    const { signal } = (job = new AbortController());
    [progress, outcome, fault] = [{ step: 'compiling' }, '', ''];
    try {
      const source = await sourceOf(course);
      if (source.lessonFolders.length === 0) throw new Error('The course has no lessons yet.');
      const order = { kind, services: source.services, course: await publishedOf(source, signal) };
      const zip = await siteZip(order, signal, (made) => signal.aborted || (progress = made));
      const name = `${slugOf(source.title)}-${kind}.zip`;
      download(name, zip);
      stop(`Downloaded ${name} (${Math.ceil(zip.length / 1e6)} MB).`);
    } catch (error) {
      if (signal.aborted) return;
      // A lesson's fault may go on with a maze.
      fault = `No zip was made. ${(error as Error).message.split('\n')[0]}`;
      stop('');
    }
  }

  function stop(words: string): void {
    job?.abort();
    [progress, outcome] = [null, words];
  }

  onDestroy(() => job?.abort());
</script>

<Dialog {title} {onclose}>
  <fieldset class="stack" aria-label="Kind of zip" disabled={progress !== null}>
    <label class="check">
      <input type="radio" name="zip" value="site" bind:group={kind} />A site, for a web host
    </label>
    <label class="check">
      <input type="radio" name="zip" value="scorm" bind:group={kind} />A SCORM package, for Moodle,
      Canvas or another learning platform
    </label>
  </fieldset>
  <p>It never holds the solutions, the private mazes, your notes or the grading seed.</p>
  <h3>After the download</h3>
  {#if kind === 'site'}
    <ol>
      <li>Unpack the zip.</li>
      <li>
        Put all its files on a web host, such as your school's server, GitHub Pages or Netlify. Any
        folder there will do.
      </li>
      <li>Give learners the address. After one visit, the site also works offline.</li>
    </ol>
    <p>
      <b>The site does not run if you double-click <code translate="no">index.html</code>.</b> It needs
      a host. To update it, put a new download at the same address: learners keep their work.
    </p>
  {:else}
    <ol>
      <li>Do not unpack the zip.</li>
      <li>In your learning platform, add a SCORM activity, and upload the zip to it.</li>
      <li>Leave the activity's maximum grade at 100.</li>
    </ol>
    <p>
      Its score is worked out in the learner's browser. Treat that as practice, and grade the work
      that learners hand in.
    </p>
  {/if}
  {#if fault}<Notice>{fault}</Notice>{/if}
  <div class="row">
    <button
      class={['button', { primary: !progress }]}
      onclick={() => (progress ? stop('Cancelled.') : start())}
    >
      {progress ? 'Cancel' : 'Download the zip'}
    </button>
    {#if progress?.step === 'fetching'}<progress aria-label="Progress" value={progress.share}
      ></progress>
    {:else if progress}<progress aria-label="Progress"></progress>{/if}
    <span aria-live="polite">{progress ? STEPS[progress.step] : outcome}</span>
  </div>
</Dialog>

<style>
  fieldset {
    margin: 0;
    padding: 0;
    border: 0;
  }
  h3 {
    font-size: 15px;
  }
  ol {
    margin: 0;
    padding-left: 1.4em;
  }
</style>
