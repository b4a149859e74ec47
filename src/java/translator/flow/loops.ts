import type { Block } from './blocks.ts';

export interface Shape {
  /** Each block but the first, with its immediate dominator. */
  readonly dominators: ReadonlyMap<Block, Block>;
  /** Each loop's header with its blocks; an outer loop comes before those inside it. */
  readonly loops: ReadonlyMap<Block, ReadonlySet<Block>>;
  /** False if some loop can be entered at two places, which no Java statement does. */
  readonly isReducible: boolean;
}

export const forwardPredecessorsOf = (block: Block): Block[] =>
  block.predecessors.filter(({ order }) => order < block.order);

/** Takes the blocks in reverse postorder. */
export function shapeOf(blocks: readonly Block[]): Shape {
  const dominators = new Map<Block, Block>();
  const commonDominator = (left: Block, right: Block): Block => {
    while (left !== right) {
      if (left.order > right.order) left = dominators.get(left)!;
      else right = dominators.get(right)!;
    }
    return left;
  };
  for (const block of blocks.slice(1)) dominators.set(block, forwardPredecessorsOf(block).reduce(commonDominator));

  const loops = new Map<Block, Set<Block>>();
  let isReducible = true;
  for (const header of blocks) {
    const latches = header.predecessors.filter(({ order }) => order >= header.order);
    if (latches.length === 0) continue;
    isReducible &&= latches.every((latch) => commonDominator(header, latch) === header);
    const body = new Set([header, ...latches]);
    for (const block of body) if (block !== header) block.predecessors.forEach((earlier) => body.add(earlier));
    loops.set(header, body);
  }
  return { dominators, loops, isReducible };
}
