// What fsck asks.
import type { Block, PlacedReplica } from '../blocks/Block.ts';
import { racksOf } from '../blocks/DataNode.ts';
import { isMisplaced } from '../blocks/redundancy.ts';
import { EXECUTE, READ } from '../modes.ts';
import type { NameNode } from '../NameNode.ts';
import { type Inode, joinPath, SNAPSHOT_FOLDER } from '../namespace/Inode.ts';
import { serviceOf } from './cluster.ts';
import { rangesOf } from './reading.ts';
import type { Request } from './Request.ts';

export interface ReplicaHealth {
  readonly address: string;
  readonly rack: string;
  readonly storage: string;
  readonly state: 'live' | 'corrupt' | 'decommissioning' | 'decommissioned';
}

export interface BlockHealth {
  readonly id: number;
  readonly name: string;
  readonly length: number;
  readonly replicas: readonly ReplicaHealth[];
  readonly isMisplaced: boolean;
}

export interface FileHealth {
  readonly path: string;
  readonly length: number;
  readonly replication: number;
  readonly isOpen: boolean;
  readonly blocks: readonly BlockHealth[];
}

export interface Inspection {
  readonly blockPoolId: string;
  readonly dataNodes: number;
  readonly racks: number;
  readonly defaultReplication: number;
  /** In the order of a recursive listing. A directory is only its path. */
  readonly entries: readonly (FileHealth | string)[];
}

function inspect(request: Request, path: string, withSnapshots: boolean): Inspection {
  const { nameNode, caller } = request;
  const health = new HealthReader(nameNode);
  const entries: (FileHealth | string)[] = [];
  const visit = (inode: Inode): void => {
    if (!inode.isDirectory) return void entries.push(health.ofFile(inode));
    caller.require(READ | EXECUTE, inode);
    if (withSnapshots && inode.row.isSnapshottable) {
      entries.push(joinPath(inode.path, SNAPSHOT_FOLDER));
      inode.snapshots().forEach(visit);
    }
    entries.push(inode.path);
    inode.children().forEach(visit);
  };
  visit(request.walk(path).existing());
  const live = nameNode.dataNodes.live();
  const { defaultReplication } = nameNode.settings;
  return {
    blockPoolId: nameNode.row.blockPoolId,
    dataNodes: live.length,
    racks: racksOf(live).size,
    defaultReplication,
    entries,
  };
}

/** The file that holds a block, with that block alone. Null if there is no such block. */
function inspectBlock({ nameNode, caller }: Request, id: number): FileHealth | null {
  caller.requireSuperuser('fsckGetBlockLocations');
  const holder = nameNode.blocks.get(id)?.holders[0];
  if (!holder) return null;
  const file = new HealthReader(nameNode).ofFile(holder);
  return { ...file, blocks: file.blocks.filter((block) => block.id === id) };
}

class HealthReader {
  readonly #services;

  constructor(private readonly nameNode: NameNode) {
    this.#services = new Map(nameNode.dataNodes.all().map((node) => [node, serviceOf(nameNode, node)]));
  }

  ofFile(inode: Inode): FileHealth {
    const { length, replication, writer } = inode.file;
    const blocks = rangesOf(this.nameNode, inode).map((range) => this.#ofBlock(range.block, range.length));
    return { path: inode.path, length, replication, isOpen: writer !== undefined, blocks };
  }

  #ofBlock(block: Block, length: number): BlockHealth {
    const replicas = block.known().map((placed) => this.#ofReplica(placed));
    return { id: block.id, name: block.name, length, replicas, isMisplaced: isMisplaced(this.nameNode, block) };
  }

  #ofReplica({ replica, node }: PlacedReplica): ReplicaHealth {
    const service = this.#services.get(node)!;
    const state = replica.damage === 'reported' ? 'corrupt' : service === 'normal' ? 'live' : service;
    return { address: node.address, rack: node.rack, storage: replica.storage, state };
  }
}

export const healthOperations = { inspect, inspectBlock };
