<script lang="ts">
  import { getIsHidden } from '../held-back';
  import { htmlOf } from './text-html';
  import { getTextSetting } from './text-setting';

  const { text }: { text: string } = $props();
  const current = getTextSetting();
  const isHidden = getIsHidden();

  /** The words around such a link may still send the learner there, so it says why they cannot go. */
  function unlinkHiddenPages(box: HTMLElement): void {
    for (const link of box.querySelectorAll('a')) {
      if (link.origin === location.origin && isHidden(link.hash))
        link.replaceWith(...link.childNodes, ' (not part of this course)');
    }
  }

  function fill(box: HTMLElement): (() => void) | undefined {
    const setting = current?.();
    box.innerHTML = htmlOf(text, setting?.pictures);
    unlinkHiddenPages(box);
    if (!setting || !box.querySelector('pre')) return undefined;
    let isShown = true;
    let undo: (() => void) | undefined;
    import('./live-blocks').then(
      ({ mountBlocks }) => isShown && (undo = mountBlocks(box, text, setting)),
      // Without a connection, the blocks stay as plain text.
      () => {},
    );
    return () => {
      isShown = false;
      undo?.();
    };
  }
</script>

<div {@attach fill}></div>

<style>
  div :global {
    overflow-wrap: break-word;
    > :first-child {
      margin-top: 0;
    }
    > :last-child {
      margin-bottom: 0;
    }
    h1,
    h3 {
      margin: revert;
    }
    p,
    ol,
    ul,
    pre,
    table {
      margin: 0.65em 0;
    }
    ol,
    ul {
      padding-left: 1.4em;
    }
    h2 {
      margin: 1em 0 0.3em;
      color: var(--accent);
      font-size: 17px;
    }
    code {
      padding: 1px 4px;
      border-radius: 4px;
      background: var(--accent-wash);
      white-space: pre-wrap;
    }
    :not(td, th) > .short {
      white-space: pre;
    }
    pre {
      padding: 8px 10px;
      border: 1px solid var(--border);
      border-radius: 7px;
      background: var(--sunken);
      line-height: 1.45;
    }
    pre code {
      padding: 0;
      background: none;
      font-size: inherit;
    }
    img {
      max-width: 100%;
      border-radius: 7px;
      /* Dragged or opened into a tab of its own, an SVG picture could run a script. */
      pointer-events: none;
    }
    table {
      border-collapse: collapse;
      font-size: 14px;
    }
    th,
    td {
      padding: 4px 8px 4px 0;
      border-bottom: 1px solid var(--border);
      text-align: left;
      vertical-align: top;
    }
  }
</style>
