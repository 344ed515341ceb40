<script lang="ts">
  import { loadCourse } from '../browser/course';
  import Course from './Course.svelte';
  import PageMessage from './PageMessage.svelte';
  import { theme } from './theme.svelte';

  let loading = $state(loadCourse());

  $effect.pre(() => {
    document.documentElement.dataset.theme = theme.name;
  });
</script>

{#await loading then course}
  <Course {course} />
{:catch error}
  <PageMessage title="The course could not be loaded" onretry={() => (loading = loadCourse())}>
    {error.message}
  </PageMessage>
{/await}
