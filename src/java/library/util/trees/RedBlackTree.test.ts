import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RedBlackTree, type TreeNode } from './RedBlackTree.ts';
import { TreeRange } from './TreeRange.ts';

/** Checks the rules below a node, and returns the number of black nodes on each path. */
function blackHeight(node: TreeNode<number, null> | null): number {
  if (!node) return 0;
  for (const child of [node.left, node.right]) {
    if (child && (child.parent !== node || (child.isRed && node.isRed))) throw new Error(`Bad child of ${node.key}`);
  }
  const height = blackHeight(node.left);
  if (height !== blackHeight(node.right)) throw new Error(`Uneven paths below ${node.key}`);
  return height + Number(!node.isRed);
}

test('the tree stays balanced through any insertions and deletions', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(60), { maxLength: 200, size: 'max' }), (keys) => {
      const tree = new RedBlackTree<number, null>();
      const range = new TreeRange<number, null>({ compare: (left, right) => left - right }, tree);
      for (const key of keys) {
        const node = range.find(key);
        if (node) tree.delete(node);
        else range.put(key, null);
        expect(blackHeight(tree.root)).toBeLessThanOrEqual(Math.log2(tree.size + 1));
      }
    }),
    { seed: 1, numRuns: 50 },
  );
});
