// Operations on the cluster as a whole.
import { type Balancing, balanceNodes } from '../blocks/balancer.ts';
import type { Block } from '../blocks/Block.ts';
import type { DataNode } from '../blocks/DataNode.ts';
import { copyScarceBlocks, isMisplaced } from '../blocks/redundancy.ts';
import type { NameNode } from '../NameNode.ts';
import { Refusal } from '../Refusal.ts';
import type { Request } from './Request.ts';

export interface Space {
  readonly capacity: number;
  readonly used: number;
}

export interface ClusterStatus extends Space {
  readonly underReplicated: number;
  readonly withCorruptReplicas: number;
  readonly missing: number;
  readonly missingWithOneReplica: number;
  readonly misplaced: number;
  /** Under-replicated blocks that one more loss would take. */
  readonly endangered: number;
}

export interface DataNodeReport extends Space {
  readonly name: string;
  readonly address: string;
  readonly rack: string;
  readonly isLive: boolean;
  readonly service: 'normal' | 'decommissioning' | 'decommissioned';
  readonly blocks: number;
  readonly startedAt: number;
  readonly lastContact: number;
}

export type SafeModeAction = 'get' | 'enter' | 'leave' | 'force_exit';

/** Returns whether safe mode is on afterwards. */
function safeMode({ nameNode, caller }: Request, action: SafeModeAction): boolean {
  if (action !== 'get') {
    caller.requireSuperuser(`safemode_${action}`);
    nameNode.update({ safeMode: action === 'enter' ? 'manual' : 'off', thresholdReachedAt: undefined });
  }
  return nameNode.row.safeMode !== 'off';
}

function clusterStatus({ nameNode }: Request): ClusterStatus {
  const nodes = nameNode.dataNodes.all().filter((node) => node.isInService);
  const blocks = nameNode.blocks.all().filter((block) => !block.isBeingWritten);
  const missing = blocks.filter((block) => block.usable().length === 0);
  const scarce = blocks.filter((block) => block.usable().length > 0 && isScarce(block));
  return {
    capacity: nodes.length * nameNode.settings.capacity,
    used: nodes.reduce((total, node) => total + nameNode.blocks.loadOf(node).bytes, 0),
    underReplicated: scarce.length,
    withCorruptReplicas: blocks.filter((block) => block.corrupt().length > 0).length,
    missing: missing.length,
    missingWithOneReplica: missing.filter((block) => block.replication === 1).length,
    misplaced: blocks.filter((block) => isMisplaced(nameNode, block)).length,
    endangered: scarce.filter((block) => block.live().length <= 1).length,
  };
}

function dataNodeReports({ nameNode, caller }: Request): DataNodeReport[] {
  caller.requireSuperuser('datanodeReport');
  const registered = nameNode.dataNodes.all().filter(({ row }) => row.state !== 'absent');
  return registered.map((node) => {
    const { name, address, rack, isLive, row } = node;
    const { bytes, blocks } = nameNode.blocks.loadOf(node);
    const load = { capacity: nameNode.settings.capacity, used: bytes, blocks: isLive ? blocks : 0 };
    const times = { startedAt: row.startedAt, lastContact: node.isRunning ? nameNode.now() : row.stoppedAt };
    return { name, address, rack, isLive, service: serviceOf(nameNode, node), ...load, ...times };
  });
}

function checkSuperuser({ caller }: Request, operation: string): void {
  caller.requireSuperuser(operation);
}

/** Every change is saved as it happens, so there is only the right to ask to check. */
function saveNamespace({ nameNode, caller }: Request): void {
  caller.requireSuperuser('saveNamespace');
  if (nameNode.row.safeMode === 'off')
    throw new Refusal('io', 'Safe mode should be turned ON in order to create namespace image.');
}

/** Starts to decommission the nodes that are named, by name or address, and puts the others back in service. */
function excludeNodes({ nameNode, caller }: Request, names: readonly string[]): void {
  caller.requireSuperuser('refreshNodes');
  for (const node of nameNode.dataNodes.all()) {
    const spellings = [node.name, node.address, node.address.replace('127.0.0.1', 'localhost')];
    nameNode.dataNodes.update(node, { isExcluded: spellings.some((spelling) => names.includes(spelling)) });
  }
}

function listOpenFiles({ nameNode, caller }: Request): { client: string; path: string }[] {
  caller.requireSuperuser('listOpenFiles');
  return nameNode.leases.openFiles().map(({ file, path }) => ({ client: file.writer!, path }));
}

/** Does now the copying that the next rounds would do, for a client that would otherwise only wait. */
function hurryReplication({ nameNode }: Request): void {
  while (nameNode.isActive && nameNode.blocks.unsettled.size > 0) copyScarceBlocks(nameNode);
}

function balance(request: Request, threshold: number): Balancing {
  request.caller.requireSuperuser('getBlocks');
  request.requireWritable('Cannot create file/system/balancer.id');
  return balanceNodes(request.nameNode, threshold);
}

const isScarce = (block: Block): boolean => block.live().length < block.replication;

/** A node has left once every block on it has enough replicas elsewhere. */
export function serviceOf({ blocks }: NameNode, node: DataNode): DataNodeReport['service'] {
  if (!node.row.isExcluded) return 'normal';
  const isNeeded = blocks
    .all()
    .some((block) => isScarce(block) && block.usable().some((placed) => placed.node === node));
  return isNeeded ? 'decommissioning' : 'decommissioned';
}

export const clusterOperations = {
  safeMode,
  clusterStatus,
  dataNodeReports,
  checkSuperuser,
  saveNamespace,
  excludeNodes,
  listOpenFiles,
  hurryReplication,
  balance,
};
