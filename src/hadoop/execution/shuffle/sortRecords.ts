import type { KeyOrder } from './KeyOrder.ts';
import type { KeyTable } from './KeyTable.ts';
import { quickSort } from './quickSort.ts';
import type { RecordBuffer } from './RecordBuffer.ts';
import { NEW_KEY, putField, sizeOfField } from './runFormat.ts';

/** Up to this many records, equal keys keep the order that Hadoop gives them. Beyond it they keep the mapper's. */
const FAITHFUL_RECORDS = 65_536;

/** One run for each partition, end to end. */
export interface SortedRecords {
  readonly bytes: Uint8Array;
  /** Partition `p` lies between `starts[p]` and `starts[p + 1]`. */
  readonly starts: number[];
  readonly materialisedBytes: number[];
}

/** Records that go out together, under one copy of their key. */
interface Groups {
  readonly ofRecord: Int32Array;
  readonly sorted: Int32Array;
  keyOf(this: void, group: number): number;
}

export function sortRecords(buffer: RecordBuffer, order: KeyOrder): SortedRecords {
  return layOut(buffer, buffer.count <= FAITHFUL_RECORDS ? groupsOfOne(buffer, order) : groupsByKey(buffer, order));
}

function groupsOfOne({ count, keyIds, keys }: RecordBuffer, order: KeyOrder): Groups {
  const compareKeys = order.comparerFor(keys);
  const { partitions } = keys;
  const ofRecord = new Int32Array(count).map((_, record) => record);
  // Hadoop's index of records grows downwards, so its sort starts from the last one.
  const sorted = ofRecord.toReversed();
  quickSort(sorted, (left, right) => {
    const leftKey = keyIds[left];
    const rightKey = keyIds[right];
    return partitions[leftKey] - partitions[rightKey] || compareKeys(leftKey, rightKey);
  });
  return { ofRecord, sorted, keyOf: (record) => keyIds[record] };
}

function groupsByKey({ keyIds, keys }: RecordBuffer, order: KeyOrder): Groups {
  const sorted = new Int32Array(keys.count);
  const ends = sortByPartition(keys, sorted);
  ends.forEach((end, partition) => order.sort(sorted.subarray(partition === 0 ? 0 : ends[partition - 1], end), keys));
  return { ofRecord: keyIds, sorted, keyOf: (id) => id };
}

/** Fills `ids`, and returns where each partition ends. */
function sortByPartition({ count, partitions, partitionCount }: KeyTable, ids: Int32Array): Int32Array {
  const next = new Int32Array(partitionCount + 1);
  for (let id = 0; id < count; id++) next[partitions[id] + 1]++;
  for (let partition = 1; partition < partitionCount; partition++) next[partition] += next[partition - 1];
  for (let id = 0; id < count; id++) ids[next[partitions[id]]++] = id;
  return next.subarray(0, partitionCount);
}

/** Measures each group, gives it its place, then copies every value straight there. */
function layOut(buffer: RecordBuffer, { ofRecord, sorted, keyOf }: Groups): SortedRecords {
  const { keys } = buffer;
  const { counts, sizes, total } = measure(buffer, ofRecord, sorted.length);
  const keyBytes = sorted.reduce((sum, group) => sum + 1 + sizeOfField(keys.lengthOf(keyOf(group))), 0);
  const bytes = new Uint8Array(total + keyBytes);
  const starts = [0];
  const materialisedBytes = Array.from({ length: keys.partitionCount }, () => 0);
  const positions = new Int32Array(sorted.length);
  let at = 0;
  for (let rank = 0; rank < sorted.length; rank++) {
    const group = sorted[rank];
    const id = keyOf(group);
    while (starts.length <= keys.partitions[id]) starts.push(at);
    materialisedBytes[keys.partitions[id]] += counts[group] * sizeOfField(keys.lengthOf(id)) + sizes[group];
    bytes[at] = NEW_KEY;
    positions[group] = putField(bytes, at + 1, keys.bytes, keys.starts[id], keys.lengthOf(id));
    at = positions[group] + sizes[group];
  }
  while (starts.length <= keys.partitionCount) starts.push(at);
  scatter(buffer, ofRecord, bytes, positions);
  return { bytes, starts, materialisedBytes };
}

interface Measures {
  readonly counts: Int32Array;
  /** Of each group's values with their lengths. */
  readonly sizes: Int32Array;
  readonly total: number;
}

function measure({ count, valueStarts }: RecordBuffer, groupOf: Int32Array, groupCount: number): Measures {
  const counts = new Int32Array(groupCount);
  const sizes = new Int32Array(groupCount);
  let total = 0;
  for (let record = 0; record < count; record++) {
    const size = sizeOfField(valueStarts[record + 1] - valueStarts[record]);
    counts[groupOf[record]]++;
    sizes[groupOf[record]] += size;
    total += size;
  }
  return { counts, sizes, total };
}

function scatter(buffer: RecordBuffer, groupOf: Int32Array, target: Uint8Array, positions: Int32Array): void {
  const { count, valueStarts } = buffer;
  const values = buffer.values.getData();
  for (let record = 0; record < count; record++) {
    const group = groupOf[record];
    const start = valueStarts[record];
    positions[group] = putField(target, positions[group], values, start, valueStarts[record + 1] - start);
  }
}
