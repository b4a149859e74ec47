// What HDFS stores. Saved labs hold these shapes: add optional fields, and never rename or reuse one.
import type { Content } from '../storage/content.ts';
import type { Settings } from './settings.ts';

export const TABLES = {
  nameNode: 'hdfs.namenode',
  inodes: 'hdfs.inodes',
  blocks: 'hdfs.blocks',
  dataNodes: 'hdfs.datanodes',
} as const;

/** What a format decides. */
export interface Identity {
  readonly clusterId: string;
  readonly blockPoolId: string;
}

export interface NameNodeRow extends Identity {
  readonly isRunning: boolean;
  readonly safeMode: 'off' | 'manual' | 'startup';
  /** In start-up safe mode, when enough blocks had been reported. */
  readonly thresholdReachedAt?: number;
  /** As they were when it last started. */
  readonly settings: Partial<Settings>;
}

export interface AclEntry {
  readonly scope: 'access' | 'default';
  readonly type: 'user' | 'group' | 'mask' | 'other';
  /** Empty for the owner, the owning group, the mask and others. */
  readonly name: string;
  readonly access: number;
}

export interface Quota {
  readonly names?: number;
  readonly space?: number;
  readonly spaceByType?: Readonly<Record<string, number | undefined>>;
}

export interface FileLayout {
  readonly replication: number;
  readonly blockSize: number;
  readonly blocks: readonly number[];
  /** As listings show it: while the file is open, it lags behind what has been written. */
  readonly length: number;
  /** The client that holds the lease. */
  readonly writer?: string;
}

/** Keyed by inode number. A snapshot is a frozen copy of a subtree's rows that shares its blocks. */
export interface InodeRow {
  /** Null for the root. */
  readonly parent: number | null;
  readonly name: string;
  /** With an ACL, the group's bits are the mask. */
  readonly mode: number;
  readonly owner: string;
  readonly group: string;
  readonly modified: number;
  readonly accessed: number;
  /** Absent for a directory. */
  readonly file?: FileLayout;
  /** The entries that the mode cannot hold. */
  readonly acl?: readonly AclEntry[];
  /** Values are bytes. */
  readonly attributes?: Readonly<Record<string, readonly number[]>>;
  readonly quota?: Quota;
  /** Of a directory that allows snapshots. */
  readonly isSnapshottable?: boolean;
  /** Of a snapshot's top directory, whose parent is the directory that it pictures. Counts up across the cluster. */
  readonly snapshotNumber?: number;
  /** Of anything in a snapshot: the inode that it is a copy of. */
  readonly origin?: number;
}

export interface Replica {
  /** The storage id of a DataNode's data directory. */
  readonly storage: string;
  /** Damage is hidden until somebody reads the replica. */
  readonly damage?: 'hidden' | 'reported';
}

/** Keyed by block id. */
export interface BlockRow {
  readonly generation: number;
  readonly content: Content;
  /** In the order in which they were written. */
  readonly replicas: readonly Replica[];
}

/**
 * - `running`
 * - `silent`: stopped, but the NameNode does not know yet
 * - `dead`: silent for too long
 * - `absent`: stopped, and never seen by the NameNode since that started
 */
export type DataNodeState = 'running' | 'silent' | 'dead' | 'absent';

/** Keyed by name. */
export interface DataNodeRow {
  /** Counts from 1. */
  readonly number: number;
  readonly rack: string;
  readonly state: DataNodeState;
  /** The storage id of the data directory that it last started with. */
  readonly storage: string;
  readonly startedAt: number;
  readonly stoppedAt: number;
  /** Set while it is listed for decommissioning. */
  readonly isExcluded?: boolean;
}
