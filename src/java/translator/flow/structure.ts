// Arranges translated blocks into JavaScript statements, since JavaScript has no `goto`.
import type { Block } from './blocks.ts';
import { forwardPredecessorsOf, type Shape } from './loops.ts';

/** Gives the statements that go on to a block. */
export type Jump = (target: Block) => string;

/** Gives a block's statements, which never run off their end. */
export type Render = (block: Block, jump: Jump) => string;

export const structure = (blocks: readonly Block[], shape: Shape, render: Render): string =>
  shape.isReducible ? nest(blocks, shape, render) : dispatch(blocks, render);

/**
 * A block with one way in is written in place of the jump to it. Any other follows a labelled statement that holds
 * its dominator, and is reached by `break`. What comes after a loop follows the whole loop.
 */
function nest(blocks: readonly Block[], { dominators, loops }: Shape, render: Render): string {
  const afterBlock = blocks.map((): Block[] => []);
  const afterLoop = blocks.map((): Block[] => []);
  const inlined = new Set<Block>();
  for (const [block, dominator] of dominators) {
    const [exited] = [...loops].find(([, body]) => body.has(dominator) && !body.has(block)) ?? [];
    if (exited) afterLoop[exited.order].push(block);
    // Written in place, a block would fall inside its predecessor's `try`.
    else if (forwardPredecessorsOf(block).length === 1 && dominator.handlers.length === 0) inlined.add(block);
    else afterBlock[dominator.order].push(block);
  }

  const followedBy = (followers: Block[], statements: string): string =>
    followers.reduce((before, next) => `block${next.order}: {\n${before}\n}\n${write(next)}`, statements);

  function write(block: Block): string {
    const jump: Jump = (target) => {
      if (target.order <= block.order) return `continue loop${target.order};`;
      return inlined.has(target) ? write(target) : `break block${target.order};`;
    };
    const body = followedBy(afterBlock[block.order], render(block, jump));
    return loops.has(block) ? followedBy(afterLoop[block.order], `loop${block.order}: for (;;) {\n${body}\n}`) : body;
  }
  return write(blocks[0]);
}

/** Slower, but fits any graph. */
function dispatch(blocks: readonly Block[], render: Render): string {
  const jump: Jump = ({ order }) => `next = ${order}; continue dispatch;`;
  const cases = blocks.map((block) => `case ${block.order}:\n${render(block, jump)}`);
  return `dispatch: for (let next = 0; ; ) switch (next) {\n${cases.join('\n')}\n}`;
}
