// `hdfs dfsadmin -report` and `-printTopology`.
import { describeBytes, describeShare } from '../../../hdfs/formats.ts';
import type { DataNodeReport } from '../../../hdfs/operations/cluster.ts';
import { DatanodeInfo } from '../protocol/DatanodeInfo.ts';
import type { HdfsTool } from './HdfsTool.ts';

const GROUPS: readonly { flag: string; title: string; includes(this: void, node: DataNodeReport): boolean }[] = [
  { flag: '-live', title: 'Live', includes: ({ isLive }) => isLive },
  { flag: '-dead', title: 'Dead', includes: ({ isLive }) => !isLive },
  { flag: '-decommissioning', title: 'Decommissioning', includes: ({ service }) => service === 'decommissioning' },
  { flag: '-enteringmaintenance', title: 'Entering maintenance', includes: () => false },
  { flag: '-inmaintenance', title: 'In maintenance', includes: () => false },
  { flag: '-slownodes', title: 'Slow', includes: () => false },
];

const SERVICE_NAMES = {
  normal: 'In Service',
  decommissioning: 'Decommission In Progress',
  decommissioned: 'Decommissioned',
};

export function report(tool: HdfsTool, args: readonly string[]): void {
  const nameNode = tool.nameNode();
  const { capacity, used, ...blocks } = nameNode.clusterStatus();
  const lines = [
    ...(nameNode.safeMode('get') ? ['Safe mode is ON'] : []),
    `Configured Capacity: ${describeBytes(capacity)}`,
    `Present Capacity: ${describeBytes(capacity)}`,
    `DFS Remaining: ${describeBytes(capacity - used)}`,
    `DFS Used: ${describeBytes(used)}`,
    `DFS Used%: ${describeShare(used, capacity)}`,
    'Replicated Blocks:',
    `\tUnder replicated blocks: ${blocks.underReplicated}`,
    `\tBlocks with corrupt replicas: ${blocks.withCorruptReplicas}`,
    `\tMissing blocks: ${blocks.missing}`,
    `\tMissing blocks (with replication factor 1): ${blocks.missingWithOneReplica}`,
    `\tBadly Distributed Blocks: ${blocks.misplaced}`,
    `\tLow redundancy blocks with highest priority to recover: ${blocks.endangered}`,
    '\tPending deletion blocks: 0',
    'Erasure Coded Block Groups: ',
    '\tLow redundancy block groups: 0',
    '\tBlock groups with corrupt internal blocks: 0',
    '\tMissing block groups: 0',
    '\tBadly Distributed Blocks: 0',
    '\tLow redundancy blocks with highest priority to recover: 0',
    '\tPending deletion blocks: 0',
    '',
    '-'.repeat(49),
  ];
  tool.out.println(lines.join('\n'));

  const nodes = nameNode.dataNodeReports();
  const asked = GROUPS.filter(({ flag }) => args.includes(flag));
  for (const { title, includes } of asked.length > 0 ? asked : GROUPS) {
    const members = nodes.filter(includes);
    if (members.length > 0 || asked.length > 0) tool.out.println(`${title} datanodes (${members.length}):\n`);
    for (const node of members) tool.out.println(`${new DatanodeInfo(node).getDatanodeReport()}\n`);
  }
}

export function printTopology(tool: HdfsTool): void {
  const nodes = tool.nameNode().dataNodeReports();
  if (nodes.length === 0) tool.out.println('No DataNodes');
  for (const name of new Set(nodes.map(({ rack }) => rack).sort())) {
    const members = nodes.filter(({ rack }) => rack === name);
    const lines = members.map(({ address, service }) => `   ${address} (localhost) ${SERVICE_NAMES[service]}\n`);
    tool.out.println(`Rack: ${name}\n${lines.join('')}`);
  }
}
