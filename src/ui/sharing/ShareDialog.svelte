<script lang="ts">
  import { untrack } from 'svelte';
  import { download } from '../../browser/download';
  import type { Parcel } from '../../course/parcel';
  import Dialog from '../Dialog.svelte';
  import Notice from '../Notice.svelte';

  interface Props {
    name: string;
    /** What the receiver gets, in a sentence. */
    about: string;
    make: () => Parcel | Promise<Parcel>;
    onclose: () => void;
  }
  const { name, about, make, onclose }: Props = $props();

  const making = untrack(async () => (await import('./handout')).handoutOf(await make(), name));
  let field = $state<HTMLInputElement>();
  let copied = $state('');

  async function copy(link: string): Promise<void> {
    field?.select();
    try {
      await navigator.clipboard.writeText(link);
      copied = 'Copied.';
    } catch {
      copied = 'Press Ctrl+C or Cmd+C to copy it.';
    }
  }
</script>

<Dialog title="Share {name}" {onclose}>
  <p>{about}</p>
  {#await making}
    <p>Getting it ready…</p>
  {:then { link, fileName, packed }}
    {#if link}
      <input
        class="field"
        aria-label="Link"
        readonly
        value={link}
        bind:this={field}
        onfocus={() => field?.select()}
      />
      {#if /^(localhost|127\.|\[::1\])/.test(location.hostname)}
        <Notice>
          This site runs on your own computer, so the link works only here. Send the file, or share
          from a published site.
        </Notice>
      {/if}
    {:else}
      <p>
        This is too much for a link, so send it as a file. It opens with <b>Open a file</b> on the course
        page.
      </p>
    {/if}
    <div class="bar">
      {#if link}<button class="button primary" onclick={() => copy(link)}>Copy link</button>{/if}
      <button class={['button', { primary: !link }]} onclick={() => download(fileName, packed)}>
        Download as a file
      </button>
      <span aria-live="polite">{copied}</span>
    </div>
  {:catch error}
    <Notice>{error.message}</Notice>
  {/await}
</Dialog>

<style>
  .bar {
    gap: 8px;
    padding: 0;
  }
</style>
