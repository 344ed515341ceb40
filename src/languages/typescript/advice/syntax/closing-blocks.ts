import { depthOf, type Token } from './tokens';

/** What stands directly in a block, without the contents of the brackets there. */
function contentsOf(block: Token): Token[] {
  const tokens = [];
  for (let token = block.next; token !== block.mate && token.kind !== 'edge'; token = token.next) {
    tokens.push(token);
    if (token.mate && token.mate.start > token.start) token = token.mate;
  }
  return tokens;
}

/**
 * A block, the last block in it, the last in that, and so on. One that lost its “}” takes in all
 * the rest of its parent, so it is among these.
 */
export function closingBlocks(opener: Token): Token[] {
  const blocks = [];
  let block: Token | undefined = opener;
  while (block?.text === '{') {
    blocks.push(block);
    block = contentsOf(block).findLast(
      ({ text, mate, line }) => text === '{' && mate && mate.line > line,
    );
  }
  return blocks;
}

/** The last token of a block whose text shows that it was meant to end before its “}”. */
export function earlyEnd(block: Token): Token | null {
  const depth = depthOf(block);
  const isIndented = block.next.first && block.next.indent > depth;
  const isThen = block.previous.mate?.previous.text === 'if';
  let ifs = 0;
  for (const token of contentsOf(block)) {
    if (token.text === 'if') ifs++;
    const isOwnElse = isThen && token.text === 'else' && --ifs < 0;
    if (isOwnElse || (isIndented && token.first && token.indent <= depth)) return token.previous;
  }
  const { mate } = block;
  return isIndented && mate?.first && mate.indent < depth ? mate.previous : null;
}
