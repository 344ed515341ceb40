<script lang="ts">
  let dialog: HTMLDialogElement;
</script>

<!-- It covers the page, which stays as it was underneath. Escape must not uncover it. -->
<dialog
  bind:this={dialog}
  aria-label="Who is working?"
  oncancel={(event) => event.preventDefault()}
  onclose={() => dialog.showModal()}
  onkeydown={(event) => event.stopPropagation()}
  {@attach (self) => self.showModal()}
>
  {#await import('./WhoIsWorking.svelte') then { default: WhoIsWorking }}
    <WhoIsWorking />
  {:catch}This page could not be loaded. Check your connection, and reload.
  {/await}
</dialog>

<style>
  dialog {
    width: 100vw;
    max-width: none;
    height: 100dvh;
    max-height: none;
    border: 0;
    background: var(--page);
    color: inherit;
  }
</style>
