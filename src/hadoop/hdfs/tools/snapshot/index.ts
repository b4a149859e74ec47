export { LsSnapshot, LsSnapshottableDir } from './listings.ts';
export { SnapshotDiff } from './SnapshotDiff.ts';
