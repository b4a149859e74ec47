import type { Daemons } from '../daemons/Daemons.ts';

export interface WorkerNode {
  /** Such as `datanode1`. */
  readonly name: string;
  /** Its DataNode's, as in a block's locations. */
  readonly address: string;
  readonly rack: string;
  readonly isUp: boolean;
}

const LOCALITIES = ['DATA_LOCAL', 'RACK_LOCAL', 'OTHER_LOCAL'] as const;
export type Locality = (typeof LOCALITIES)[number];

export interface Placement {
  readonly node: string;
  readonly locality: Locality;
}

export interface Wishes {
  /** The addresses that hold the task's input. */
  readonly near: readonly string[];
  /** The nodes where the task has failed or is running. */
  readonly avoid: readonly string[];
}

/** Tasks run beside the DataNodes, and a node goes down with its DataNode, unless HDFS is stopped altogether. */
export function workerNodes(daemons: Daemons): WorkerNode[] {
  const hasManager = daemons.isRunning('nodemanager');
  const hasHdfs = daemons.isRunning('datanode');
  return daemons.hdfs.dataNodes().map(({ name, address, rack }) => ({
    name,
    address,
    rack,
    isUp: hasManager && (!hasHdfs || daemons.isRunning(name)),
  }));
}

/** Picks a live node: one that is not to be avoided, then the nearest to the data, then the least used. */
export function place(nodes: readonly WorkerNode[], wishes: Wishes, usesOf: (node: string) => number): Placement {
  const holders = nodes.filter(({ address }) => wishes.near.includes(address));
  const distanceOf = (node: WorkerNode): number =>
    holders.includes(node) ? 0 : holders.some(({ rack }) => rack === node.rack) ? 1 : 2;
  const shunned = ({ name }: WorkerNode): number => Number(wishes.avoid.includes(name));
  const [best] = nodes
    .filter(({ isUp }) => isUp)
    .sort((a, b) => shunned(a) - shunned(b) || distanceOf(a) - distanceOf(b) || usesOf(a.name) - usesOf(b.name));
  return { node: best.name, locality: LOCALITIES[distanceOf(best)] };
}
