import type { DataNodeRow } from '../rows.ts';

export const DEFAULT_RACK = '/default-rack';

/** Only its DataNodes registry changes it. */
export class DataNode {
  constructor(public row: DataNodeRow) {}

  get name(): `datanode${number}` {
    return `datanode${this.row.number}`;
  }

  /** They all share one machine, so each has a port of its own. */
  get address(): string {
    return `127.0.0.1:${9866 + 10 * this.row.number}`;
  }

  get rack(): string {
    return this.row.rack;
  }

  get isRunning(): boolean {
    return this.row.state === 'running';
  }

  /** As the NameNode believes. */
  get isLive(): boolean {
    return this.isRunning || this.row.state === 'silent';
  }

  /** Whether its replicas count towards a block's replication. */
  get isInService(): boolean {
    return this.isLive && !this.row.isExcluded;
  }
}

export const racksOf = (nodes: readonly DataNode[]): Set<string> => new Set(nodes.map(({ rack }) => rack));
