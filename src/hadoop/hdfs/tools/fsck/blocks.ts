import type { BlockHealth, FileHealth, ReplicaHealth } from '../../../../hdfs/operations/health.ts';

export const countOf = ({ replicas }: BlockHealth, state: ReplicaHealth['state']): number =>
  replicas.filter((replica) => replica.state === state).length;

/** The replicas that can be read. */
export const soundCountOf = (block: BlockHealth): number => block.replicas.length - countOf(block, 'corrupt');

/** Missing or corrupt. */
export const isLost = (block: BlockHealth): boolean => soundCountOf(block) === 0;

export const isMissing = ({ replicas }: BlockHealth): boolean => replicas.length === 0;

export const isCorrupt = (block: BlockHealth): boolean => isLost(block) && !isMissing(block);

export const totalLength = (parts: readonly { length: number }[]): number =>
  parts.reduce((total, { length }) => total + length, 0);

/** What `-blockId` prints of a file's first block. */
export function describeBlock({ path, replication, blocks: [block] }: FileHealth): string {
  const condition = (state: string): string => (state === 'live' ? 'HEALTHY' : state.toUpperCase());
  return [
    `Block Id: blk_${block.id}`,
    `Block belongs to: ${path}`,
    `No. of Expected Replica: ${replication}`,
    `No. of live Replica: ${countOf(block, 'live')}`,
    'No. of excess Replica: 0',
    'No. of stale Replica: 0',
    `No. of decommissioned Replica: ${countOf(block, 'decommissioned')}`,
    `No. of decommissioning Replica: ${countOf(block, 'decommissioning')}`,
    `No. of corrupted Replica: ${countOf(block, 'corrupt')}`,
    ...block.replicas.map(
      ({ rack, state }) => `Block replica on datanode/rack: localhost${rack} is ${condition(state)}`,
    ),
  ].join('\n');
}
