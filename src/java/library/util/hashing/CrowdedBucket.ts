import { classOf, compareNaturally, isInstance } from '../../../runtime/objects.ts';
import { Comparable } from '../../lang/interfaces.ts';
import { RedBlackTree, type Side, type TreeNode } from '../trees/RedBlackTree.ts';
import type { HashNode } from './Buckets.ts';

function sideFor<Key, Value>(node: HashNode<Key, Value>, other: HashNode<Key, Value>): Side {
  if (node.hash !== other.hash) return node.hash < other.hash ? 'left' : 'right';
  const comparable = other.key !== null && isInstance(node.key, Comparable) && classOf(node.key) === classOf(other.key);
  return comparable && compareNaturally(node.key, other.key) < 0 ? 'left' : 'right';
}

/** The search tree that `HashMap` builds over a long chain. Its shape decides the order of that chain. */
export class CrowdedBucket<Key, Value> {
  readonly #tree = new RedBlackTree<HashNode<Key, Value>, null>();
  readonly #places = new Map<HashNode<Key, Value>, TreeNode<HashNode<Key, Value>, null>>();

  constructor(nodes: readonly HashNode<Key, Value>[]) {
    for (const node of nodes) this.add(node);
  }

  get root(): HashNode<Key, Value> {
    return this.#tree.root!.key;
  }

  get isSparse(): boolean {
    const { root } = this.#tree;
    return !root?.right || !root.left?.left;
  }

  /** Returns the node below which the new one was put. */
  add(node: HashNode<Key, Value>): HashNode<Key, Value> | undefined {
    let parent = null;
    let side: Side = 'left';
    for (let place = this.#tree.root; place !== null; place = place[side]) {
      parent = place;
      side = sideFor(node, place.key);
    }
    this.#places.set(node, this.#tree.insert(node, null, parent, side));
    return parent?.key;
  }

  delete(node: HashNode<Key, Value>): void {
    this.#tree.delete(this.#places.get(node)!);
    this.#places.delete(node);
  }
}
