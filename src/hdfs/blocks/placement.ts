import type { Random } from '../../platform/random.ts';
import { type DataNode, racksOf } from './DataNode.ts';

/**
 * Chooses where a block's next replicas go: the second to another rack than the first, the third beside the second,
 * and the rest to the racks that have fewest. Returns fewer than `count` when the candidates run out.
 */
export function chooseTargets(
  count: number,
  holders: readonly DataNode[],
  candidates: readonly DataNode[],
  random: Random,
): DataNode[] {
  const chosen = [...holders];
  while (chosen.length < holders.length + count) {
    const free = candidates.filter((node) => !chosen.includes(node));
    if (free.length === 0) break;
    const best = preferred(chosen, free);
    chosen.push(best[Math.floor(random() * best.length)]);
  }
  return chosen.slice(holders.length);
}

function preferred(chosen: readonly DataNode[], free: readonly DataNode[]): DataNode[] {
  const besideSecond = free.filter(({ rack }) => rack === chosen[1]?.rack);
  if (chosen.length === 2 && racksOf(chosen).size === 2 && besideSecond.length > 0) return besideSecond;
  const fewest = Math.min(...free.map((node) => countInRack(chosen, node)));
  return free.filter((node) => countInRack(chosen, node) === fewest);
}

export const countInRack = (nodes: readonly DataNode[], node: DataNode): number =>
  nodes.filter(({ rack }) => rack === node.rack).length;
