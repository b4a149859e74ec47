import { attributeOperations } from './attributes.ts';
import { clusterOperations } from './cluster.ts';
import { extendedAttributeOperations } from './extendedAttributes.ts';
import { healthOperations } from './health.ts';
import { lookupOperations } from './lookup.ts';
import { readingOperations } from './reading.ts';
import { snapshotOperations } from './snapshots.ts';
import { treeOperations } from './tree.ts';
import { writingOperations } from './writing.ts';

/** Everything that a client can ask of the NameNode. Each takes a Request first; the rest is plain data. */
export const OPERATIONS = {
  ...lookupOperations,
  ...treeOperations,
  ...readingOperations,
  ...writingOperations,
  ...attributeOperations,
  ...extendedAttributeOperations,
  ...snapshotOperations,
  ...clusterOperations,
  ...healthOperations,
};
