<script lang="ts">
  import { arrivals } from '../sharing/arrivals.svelte';

  function show(): void {
    import('./dialogs')
      .then(({ showGrowth }) => showGrowth())
      .catch(
        () => (arrivals.news = 'This could not be loaded. Check your connection, and reload.'),
      );
  }
</script>

The file holds your name, your code and how it grew: earlier versions, your Checks, the hints that
you opened and the size of large pastes. Your teacher can see this. It does not change your score.
<button type="button" onclick={show}>How my work grew</button>

<style>
  button {
    color: var(--accent);
    text-decoration: underline;
  }
</style>
