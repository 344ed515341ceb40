<script lang="ts">
  import { describeFailure } from '../../course/mistake-words';
  import type { Parcel } from '../../course/parcel';
  import { writeMaze } from '../../maze/maze-text';
  import { sameFiles } from '../saving/saved-files.svelte';
  import type { Session } from '../workbench/session.svelte';
  import ShareDialog from './ShareDialog.svelte';

  const { session, onclose }: { session: Session; onclose: () => void } = $props();

  function make(): Parcel {
    const { workspace, shelf, shown, verdict } = session;
    const { files, activity } = workspace;
    const { lesson, abilities, mazeFile, sent } = activity;
    // The run on view may be one of Check's, or from before the seed was changed.
    const { seed, input } = shown?.setting ?? { seed: session.seed, input: session.typedAhead };
    return {
      kind: 'work',
      work: {
        ...{ abilities, files, seed, input },
        title: sent?.title ?? lesson?.title ?? 'Playground',
        lesson: lesson?.id ?? null,
        copy: sent?.copy ?? (lesson ? { lesson } : undefined),
        // A maze that is the answer goes among the files, as it was typed, even with a mistake.
        maze: mazeFile ? null : { name: shelf.picked.name, text: writeMaze(shelf.maze) },
        verdict: verdict
          ? {
              passed: verdict.passed,
              score: verdict.score,
              message: verdict.failure ? describeFailure(verdict.failure) : '',
            }
          : undefined,
        isEdited: sent && (sent.isEdited || !sameFiles(files, sent.files)),
      },
    };
  }
</script>

<ShareDialog
  name="my work"
  about="To ask for help: whoever opens this gets a copy of your work as it is now, with the lesson, this maze and seed, the lines that you typed, and what Check said."
  {make}
  {onclose}
/>
