<script lang="ts">
  import { micromark } from 'micromark';
  import { gfmTable, gfmTableHtml } from 'micromark-extension-gfm-table';

  const { text }: { text: string } = $props();

  /** An image would be fetched from another host, which would learn who reads the lesson. */
  const NO_IMAGES = { disable: { null: ['labelStartImage'] } };
  const html = $derived(
    micromark(text, { extensions: [gfmTable(), NO_IMAGES], htmlExtensions: [gfmTableHtml()] }),
  );
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- micromark escapes raw HTML and drops script URLs -->
<div>{@html html}</div>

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
