<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { sameSquare, type Square } from '../../maze/maze';
  import { extrasOf } from '../maze-view/extras';
  import MazeCanvas from '../maze-view/MazeCanvas.svelte';
  import MoveAnnouncer from './MoveAnnouncer.svelte';
  import { describeInScene } from './narrate';
  import SquareCursor from './SquareCursor.svelte';

  /** A maze that can be heard as well as seen. */
  const props: ComponentProps<typeof MazeCanvas> = $props();
  const {
    playback,
    view,
    expected = [],
    flagged = [],
    differing = [],
    onpress,
    onpick,
  } = $derived(props);
  const extras = $derived(extrasOf(playback.scene, props.abilities, props.match));

  function describe(square: Square): string {
    const among = (squares: Square[]): boolean => squares.some((each) => sameSquare(each, square));
    return describeInScene(
      playback.scene,
      square,
      [
        among(expected) && 'on the expected way',
        among(flagged) && 'where she is stuck',
        sameSquare(square, props.predicted ?? null) && 'your flag',
        among(differing) && 'differs from the target',
      ],
      extras,
    );
  }

  function onkey({ key }: KeyboardEvent, square: Square): boolean {
    const act = onpress ?? onpick;
    if (!act || (key !== ' ' && key !== 'Enter')) return false;
    act(square);
    return true;
  }
</script>

<SquareCursor
  label="Explore with the arrow keys{onpress
    ? ', and paint with Space'
    : onpick
      ? ', and put your flag with Space'
      : ''}"
  maze={playback.maze}
  start={() => playback.scene.world.dory}
  {view}
  {describe}
  {onkey}
>
  {#snippet children(cursor)}<MazeCanvas {...props} flagged={[...flagged, ...cursor]} />{/snippet}
</SquareCursor>
<MoveAnnouncer {playback} />
