import { DEFAULT_RACK } from '../../../hdfs/blocks/DataNode.ts';
import { describeBytes, describeShare, describeTime } from '../../../hdfs/formats.ts';
import type { DataNodeReport } from '../../../hdfs/operations/cluster.ts';
import { defineClass } from '../../../java/runtime/classes.ts';

const SERVICE_NAMES = {
  normal: 'Normal',
  decommissioning: 'Decommission in progress',
  decommissioned: 'Decommissioned',
};

/** What the NameNode knows of one DataNode. */
export class DatanodeInfo {
  static {
    defineClass(this, 'org.apache.hadoop.hdfs.protocol.DatanodeInfo');
  }

  readonly #report: DataNodeReport;

  constructor(report: DataNodeReport) {
    this.#report = report;
  }

  /** Its address and port. */
  getName(): string {
    return this.#report.address;
  }

  getXferAddr(): string {
    return this.getName();
  }

  getIpAddr(): string {
    return this.getName().split(':')[0];
  }

  getXferPort(): number {
    return Number(this.getName().split(':')[1]);
  }

  getHostName(): string {
    return 'localhost';
  }

  /** Its rack. */
  getNetworkLocation(): string {
    return this.#report.rack;
  }

  getCapacity(): bigint {
    return BigInt(this.#report.capacity);
  }

  getDfsUsed(): bigint {
    return BigInt(this.#report.used);
  }

  getRemaining(): bigint {
    return this.getCapacity() - this.getDfsUsed();
  }

  getNumBlocks(): number {
    return this.#report.blocks;
  }

  getLastUpdate(): bigint {
    return BigInt(this.#report.lastContact);
  }

  isDecommissioned(): boolean {
    return this.#report.service === 'decommissioned';
  }

  isDecommissionInProgress(): boolean {
    return this.#report.service === 'decommissioning';
  }

  /** The node's paragraph in `hdfs dfsadmin -report`. */
  getDatanodeReport(): string {
    const { address, rack, service, capacity, used, blocks, lastContact, startedAt } = this.#report;
    return [
      `Name: ${address} (localhost)`,
      'Hostname: localhost',
      ...(rack === DEFAULT_RACK ? [] : [`Rack: ${rack}`]),
      `Decommission Status : ${SERVICE_NAMES[service]}`,
      `Configured Capacity: ${describeBytes(capacity)}`,
      `DFS Used: ${describeBytes(used)}`,
      `Non DFS Used: ${describeBytes(0)}`,
      `DFS Remaining: ${describeBytes(capacity - used)}`,
      `DFS Used%: ${describeShare(used, capacity)}`,
      `DFS Remaining%: ${describeShare(capacity - used, capacity)}`,
      `Configured Cache Capacity: ${describeBytes(0)}`,
      `Cache Used: ${describeBytes(0)}`,
      `Cache Remaining: ${describeBytes(0)}`,
      'Cache Used%: 100.00%',
      'Cache Remaining%: 0.00%',
      'Xceivers: 0',
      `Last contact: ${describeTime(lastContact)}`,
      `Last Block Report: ${describeTime(startedAt)}`,
      `Num of Blocks: ${blocks}\n`,
    ].join('\n');
  }

  toString(): string {
    return this.getName();
  }
}
