import { sizeOf } from '../../storage/content.ts';
import type { Inode } from '../namespace/Inode.ts';
import type { BlockRow, Replica } from '../rows.ts';
import type { DataNode } from './DataNode.ts';
import type { DataNodes } from './DataNodes.ts';

export interface PlacedReplica {
  readonly replica: Replica;
  readonly node: DataNode;
}

/** Only its Blocks registry changes it. */
export class Block {
  /** The file that it belongs to, and that file's copies in snapshots. */
  holders: readonly Inode[] = [];

  constructor(
    readonly id: number,
    public row: BlockRow,
    private readonly dataNodes: DataNodes,
  ) {}

  get name(): string {
    return `blk_${this.id}_${this.row.generation}`;
  }

  get length(): number {
    return sizeOf(this.row.content);
  }

  /** How many replicas it should have. */
  get replication(): number {
    return this.holders.reduce((most, { file }) => Math.max(most, file.replication), 0);
  }

  get isBeingWritten(): boolean {
    return this.holders.some(({ file }) => file.writer !== undefined && file.blocks.at(-1) === this.id);
  }

  /** The replicas that the NameNode knows of, corrupt ones included. */
  known(): PlacedReplica[] {
    const placed: PlacedReplica[] = [];
    for (const replica of this.row.replicas) {
      const node = this.dataNodes.withStorage(replica.storage);
      if (node?.isLive) placed.push({ replica, node });
    }
    return placed;
  }

  /** The replicas that the NameNode would send a reader to. */
  usable(): PlacedReplica[] {
    return this.known().filter(({ replica }) => replica.damage !== 'reported');
  }

  /** The replicas that count towards its replication. */
  live(): PlacedReplica[] {
    return this.usable().filter(({ node }) => node.isInService);
  }

  /** The replicas that answer a reader. */
  reachable(): PlacedReplica[] {
    return this.usable().filter(({ node }) => node.isRunning);
  }

  corrupt(): PlacedReplica[] {
    return this.known().filter(({ replica }) => replica.damage === 'reported');
  }
}

export const nodesOf = (replicas: readonly PlacedReplica[]): DataNode[] => replicas.map(({ node }) => node);
