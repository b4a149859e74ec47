import type { Store } from '../../storage/Store.ts';
import type { Table } from '../../storage/Table.ts';
import { type DataNodeRow, TABLES } from '../rows.ts';
import { DataNode } from './DataNode.ts';

/** The cluster's DataNodes, kept in step with their table. */
export class DataNodes {
  readonly #table: Table<DataNodeRow>;
  readonly #nodes: DataNode[];

  constructor(
    store: Store,
    private readonly changed: () => void,
  ) {
    this.#table = store.table(TABLES.dataNodes);
    this.#nodes = [...this.#table.values()]
      .sort((left, right) => left.number - right.number)
      .map((row) => new DataNode(row));
  }

  all(): readonly DataNode[] {
    return this.#nodes;
  }

  live(): DataNode[] {
    return this.#nodes.filter((node) => node.isLive);
  }

  withStorage(storage: string): DataNode | undefined {
    return this.#nodes.find(({ row }) => row.storage === storage);
  }

  add(rack: string): DataNode {
    const number = this.#nodes.length + 1;
    const node = new DataNode({ number, rack, state: 'absent', storage: '', startedAt: 0, stoppedAt: 0 });
    this.#nodes.push(node);
    this.#table.set(node.name, node.row);
    return node;
  }

  update(node: DataNode, changes: Partial<DataNodeRow>): void {
    node.row = { ...node.row, ...changes };
    this.#table.set(node.name, node.row);
    this.changed();
  }
}
