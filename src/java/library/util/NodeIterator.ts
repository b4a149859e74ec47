import { IllegalStateException } from '../lang/exceptions.ts';
import { ConcurrentModificationException, NoSuchElementException } from './exceptions.ts';
import { JavaIterator } from './JavaIterator.ts';

/** Linked nodes in some order. */
export interface NodeSequence<Node> {
  readonly modCount: number;
  first(): Node | null;
  after(node: Node): Node | null;
  /** Removes a node on behalf of an iterator. The other nodes must keep their order. */
  removeVisited(node: Node): void;
}

/** Walks the nodes of a map, and fails when the map changes behind its back. */
export class NodeIterator<Node> extends JavaIterator<Node> {
  #upcoming: Node | null;
  #lastReturned: Node | null = null;
  #expectedModCount: number;

  constructor(private readonly nodes: NodeSequence<Node>) {
    super();
    this.#upcoming = nodes.first();
    this.#expectedModCount = nodes.modCount;
  }

  hasNext(): boolean {
    return this.#upcoming !== null;
  }

  next(): Node {
    this.#checkUnchanged();
    const node = this.#upcoming;
    if (node === null) throw new NoSuchElementException();
    this.#upcoming = this.nodes.after(node);
    this.#lastReturned = node;
    return node;
  }

  override remove(): void {
    if (this.#lastReturned === null) throw new IllegalStateException();
    this.#checkUnchanged();
    this.nodes.removeVisited(this.#lastReturned);
    this.#lastReturned = null;
    this.#expectedModCount = this.nodes.modCount;
  }

  #checkUnchanged(): void {
    if (this.nodes.modCount !== this.#expectedModCount) throw new ConcurrentModificationException();
  }
}
