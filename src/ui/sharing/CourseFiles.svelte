<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import X from '@lucide/svelte/icons/x';
  import { allReceived, discard, type Received } from '../../browser/inbox';
  import FileButton from '../FileButton.svelte';
  import IconButton from '../IconButton.svelte';
  import Notice from '../Notice.svelte';
  import type { OpenCourse } from '../open-course.svelte';

  const { course }: { course: OpenCourse } = $props();

  let message = $state('');
  let received = $state.raw<Received[]>([]);
  const list = async (): Promise<unknown> => (received = await allReceived());
  void list();

  async function open(file: File): Promise<void> {
    try {
      if (/\.zip$/i.test(file.name))
        message = await (await import('./carry-work')).uploadWork(course, file);
      else location.hash = await (await import('./received-page')).receiveFile(file);
    } catch (error) {
      message = `${file.name}: ${(error as Error).message}`;
    }
  }

  async function save(): Promise<void> {
    await (await import('./carry-work')).downloadWork(course);
  }
</script>

<section>
  <div>
    <button class="button" onclick={save}><Download />Download my work</button>
    <FileButton label="Open a file" accept=".zip,.dory" onfile={open} />
    <span>Carry your work to another computer, or open a .dory file that you were sent.</span>
  </div>
  {#if message}<Notice>{message}</Notice>{/if}
  {#if received.length > 0}
    <h2 class="caption">Opened from links and files</h2>
    {#each received as { key, title, path, openedAt } (key)}
      <div>
        <a href="#/received/{key}{path}">{title}</a>
        <span>
          {new Date(openedAt).toLocaleString(undefined, {
            dateStyle: 'medium',
            timeStyle: 'short',
          })}
        </span>
        <IconButton
          label="Take {title} off this list"
          icon={X}
          onclick={() => discard(key).then(list)}
        />
      </div>
    {/each}
  {/if}
</section>

<style>
  section,
  h2 {
    margin-top: 16px;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }
  span {
    color: var(--muted);
    font-size: 13px;
  }
</style>
