import type { JobSummary } from '../../cluster/yarn/Yarn.ts';
import type { Lab } from '../../commands/Lab.ts';

export interface ClusterState {
  /** Absent while the NameNode is stopped. */
  readonly hdfs?: { readonly nodes: number; readonly liveNodes: number; readonly usedBytes: number };
  /** Why HDFS is in safe mode, or null. */
  readonly safeMode: string | null;
  readonly yarnRuns: boolean;
  /** Those that are running. */
  readonly jobs: readonly JobSummary[];
}

export class ClusterView {
  constructor(private readonly lab: Lab) {}

  state(): ClusterState {
    const { daemons, yarn } = this.lab;
    const nodes = daemons.hdfs.dataNodes();
    const { blocks } = daemons.hdfs.nameNode;
    const live = nodes.filter((node) => node.isLive);
    const usedBytes = live.reduce((total, node) => total + blocks.loadOf(node).bytes, 0);
    return {
      hdfs: daemons.isRunning('namenode') ? { nodes: nodes.length, liveNodes: live.length, usedBytes } : undefined,
      safeMode: daemons.hdfs.safeModeReason(),
      yarnRuns: daemons.isRunning('resourcemanager'),
      jobs: yarn.jobs().filter(({ state }) => state === 'RUNNING'),
    };
  }
}
