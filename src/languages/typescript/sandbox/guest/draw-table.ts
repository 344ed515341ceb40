/**
 * What `console.table` prints. Runs inside the sandbox from its own text, so it can use nothing
 * from outside.
 */
export function drawTable(
  data: object,
  wanted: string[] | undefined,
  show: (value: unknown, levels: number) => string,
): string {
  type Column = [heading: string, cells: string[]];
  const isObject = (value: unknown): value is Record<string, unknown> => Object(value) === value;

  function cell(value: unknown): string {
    const isLarge = isObject(value) && !Array.isArray(value) && Object.keys(value).length > 2;
    return show(value, isLarge ? 0 : 1);
  }

  function collectionColumns(items: Set<unknown> | Map<unknown, unknown>): Column[] {
    const values = [...items.values()].map(cell);
    const keys: Column[] = items instanceof Map ? [['Key', [...items.keys()].map(cell)]] : [];
    return [
      ['(iteration index)', values.map((_, row) => String(row))],
      ...keys,
      ['Values', values],
    ];
  }

  function objectColumns(): Column[] {
    const named = Object.create(null) as Record<string, string[]>;
    const plain: string[] = [];
    Object.values(data).forEach((item: unknown, row) => {
      if (!isObject(item)) plain[row] = cell(item);
      for (const key of wanted ?? (isObject(item) ? Object.keys(item) : [])) {
        (named[key] ??= [])[row] =
          isObject(item) && Object.hasOwn(item, key) ? cell(item[key]) : '';
      }
    });
    const values: Column[] = plain.length > 0 && !wanted ? [['Values', plain]] : [];
    return [['(index)', Object.keys(data)], ...Object.entries(named), ...values];
  }

  /** Emoji and East Asian letters take two places, and an accent takes none. */
  function widthOf(text: string): number {
    const wide = /[\p{Emoji_Presentation}\u2e80-\ua4cf\uac00-\ud7a3\uff01-\uff60]/gu;
    return [...text.replace(/\p{M}/gu, '').replace(wide, '..')].length;
  }

  const columns =
    data instanceof Set || data instanceof Map ? collectionColumns(data) : objectColumns();
  const widths = columns.map(([heading, cells]) =>
    cells.reduce((most, text) => Math.max(most, widthOf(text)), widthOf(heading)),
  );
  const rule = (left: string, middle: string, right: string): string =>
    left + widths.map((width) => '─'.repeat(width + 2)).join(middle) + right;
  const line = (texts: string[]): string =>
    `│ ${texts.map((text, at) => text + ' '.repeat(widths[at]! - widthOf(text))).join(' │ ')} │`;
  return [
    rule('┌', '┬', '┐'),
    line(columns.map(([heading]) => heading)),
    rule('├', '┼', '┤'),
    ...columns[0]![1].map((_, row) => line(columns.map(([, cells]) => cells[row] ?? ''))),
    rule('└', '┴', '┘'),
  ].join('\n');
}
