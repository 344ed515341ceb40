// A browser's translator takes text nodes out of the page and puts its own in their place. Svelte
// would go on writing to the old ones, and lose track of a block that starts or ends with one. So
// each is put back, empty, beside its translation, which is dropped as soon as Svelte touches it.

/** What a translator did to the children of one element. */
interface Translation {
  /** The nodes that it took out, with the text that they had. */
  originals: Map<Text, string>;
  standIns: Node[];
}

const isFont = (node: Node): boolean => node.nodeName === 'FONT';
const isText = (node: Node): node is Text => node instanceof Text;
const added = (records: MutationRecord[]): Node[] => records.flatMap((it) => [...it.addedNodes]);

/** Svelte never swaps one node for another in a single step, and never makes a `<font>`. */
function standInsIn(records: MutationRecord[]): Node[] {
  const swaps = records.filter(({ removedNodes }) => [...removedNodes].some(isText));
  return [...added(swaps), ...added(records).filter(isFont)];
}

function childrenBefore(parent: Node, records: MutationRecord[]): Node[] {
  return records.reduceRight<Node[]>(
    (children, { addedNodes, removedNodes, previousSibling }) => {
      const rest = children.filter((child) => ![...addedNodes].includes(child));
      return rest.toSpliced(rest.indexOf(previousSibling!) + 1, 0, ...removedNodes);
    },
    [...parent.childNodes],
  );
}

function keepOriginals(parent: Node, records: MutationRecord[]): Map<Text, string> {
  const originals = new Map<Text, string>();
  let previous: Node | null = null;
  for (const node of childrenBefore(parent, records)) {
    if (isText(node) && !node.parentNode) {
      originals.set(node, node.data);
      node.data = '';
      parent.insertBefore(node, previous ? previous.nextSibling : parent.firstChild);
    }
    if (node.parentNode === parent) previous = node;
  }
  return originals;
}

/** Undoes a translation whose nodes these records touch. The translator then makes a new one. */
function dropIfTouched({ originals, standIns }: Translation, records: MutationRecord[]): boolean {
  const written = records.map(({ target }) => target);
  const removed = records.flatMap(({ removedNodes }) => [...removedNodes]);
  const isByPage = [...written, ...removed].some((node) => originals.has(node as Text));
  if (!isByPage && !removed.some((node) => standIns.includes(node))) return false;
  // "Show original" may bring copies of the texts.
  const copies = isByPage ? [] : added(records).filter((node) => isText(node) || isFont(node));
  for (const node of [...standIns, ...copies]) node.parentNode?.removeChild(node);
  for (const [node, text] of originals) if (!written.includes(node)) node.data = text;
  return true;
}

/** Keeps the page working while a browser translates it. */
export function allowTranslation(root: Element): void {
  const translations = new WeakMap<Node, Translation[]>();
  const parents = new WeakMap<Node, Node>();
  const observer = new MutationObserver((all) => {
    const byParent = new Map<Node, MutationRecord[]>();
    for (const record of all) {
      const parent = parents.get(record.target) ?? record.target;
      if (!byParent.get(parent)?.push(record)) byParent.set(parent, [record]);
    }
    for (const [parent, records] of byParent) {
      const earlier = translations.get(parent) ?? [];
      const standing = earlier.filter((translation) => !dropIfTouched(translation, records));
      const standIns = standInsIn(records).filter((node) => node.parentNode === parent);
      const isOpen = standIns.length > 0 && !(parent as Element).closest('[translate=no]');
      if (isOpen && standing.length === earlier.length) {
        const changes = records.filter(({ target }) => target === parent);
        const originals = keepOriginals(parent, changes);
        for (const node of originals.keys()) {
          parents.set(node, parent);
          observer.observe(node, { characterData: true });
        }
        standing.push({ originals, standIns });
      }
      if (earlier.length + standing.length > 0) translations.set(parent, standing);
    }
    // What was done here needs no answer.
    observer.takeRecords();
  });
  observer.observe(root, { childList: true, subtree: true });
}
