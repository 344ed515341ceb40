<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import IconButton from '../IconButton.svelte';
  import type { View } from './view.svelte';

  const { view }: { view: View } = $props();
</script>

<IconButton
  label="Zoom out"
  icon={ZoomOut}
  disabled={!view.isZoomed}
  onclick={() => view.zoom(1 / 1.5)}
/>
<IconButton
  label="Zoom in"
  icon={ZoomIn}
  disabled={!view.canZoomIn}
  onclick={() => view.zoom(1.5)}
/>
<IconButton
  label="Show the whole maze"
  icon={Maximize}
  disabled={!view.isZoomed}
  onclick={() => view.fit()}
/>
