<script lang="ts">
  import { isDeletedAfterAWeek, whenWorkIsStored } from '../../browser/persistence';
  import { preferences } from '../../browser/web-storage';
  import Notice from '../Notice.svelte';

  const PREFERENCE = 'knows-of-deletion';
  let isShown = $state(false);

  void whenWorkIsStored.then(async () => {
    isShown = !preferences.get(PREFERENCE) && (await isDeletedAfterAWeek());
  });

  function dismiss(): void {
    preferences.set(PREFERENCE, 'yes');
    isShown = false;
  }
</script>

{#if isShown}
  <Notice>
    This browser deletes what you save here after seven days without a visit. Before a break,
    <a href="#/">download your work</a>, and any course or town that you have made.
    <button class="button small" onclick={dismiss}>OK</button>
  </Notice>
{/if}
