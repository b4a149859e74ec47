import type { NameNode } from '../NameNode.ts';
import { type Block, nodesOf } from './Block.ts';
import { type DataNode, racksOf } from './DataNode.ts';

export interface Balancing {
  readonly movedBlocks: number;
  readonly movedBytes: number;
  readonly isBalanced: boolean;
}

/** Moves replicas from full nodes to empty ones until each is within `threshold` percent of capacity of the mean. */
export function balanceNodes(nameNode: NameNode, threshold: number): Balancing {
  const { blocks, dataNodes, settings } = nameNode;
  const nodes = dataNodes.all().filter((node) => node.isRunning && node.isInService);
  const used = (node: DataNode): number => blocks.loadOf(node).bytes;
  const mean = nodes.reduce((total, node) => total + used(node), 0) / nodes.length;
  const isBalanced = (): boolean =>
    nodes.every((node) => Math.abs(used(node) - mean) <= (settings.capacity * threshold) / 100);

  const moved: Block[] = [];
  for (const block of blocks.all()) {
    if (isBalanced()) break;
    const holders = nodesOf(block.known());
    const fullestFirst = nodes.toSorted((left, right) => used(right) - used(left));
    const source = fullestFirst.find((node) => holders.includes(node));
    const target = fullestFirst.findLast((node) => !holders.includes(node));
    if (!source || !target || used(source) - used(target) <= block.length || block.isBeingWritten) continue;
    const { replica } = block.known().find(({ node }) => node === source)!;
    const after = holders.map((node) => (node === source ? target : node));
    if (replica.damage || racksOf(after).size < racksOf(holders).size) continue;
    blocks.addReplica(block, target);
    blocks.dropReplica(block, replica);
    moved.push(block);
  }
  const movedBytes = moved.reduce((total, { length }) => total + length, 0);
  return { movedBlocks: moved.length, movedBytes, isBalanced: isBalanced() };
}
