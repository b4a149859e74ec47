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

/** @param spare An array to use if it is large enough. */
export function sortRecords(
  buffer: RecordBuffer,
  order: KeyOrder,
  spare: Uint8Array = new Uint8Array(0),
): SortedRecords {
  buffer.settle();
  return layOut(
    buffer,
    buffer.count <= FAITHFUL_RECORDS ? groupsOfOne(buffer, order) : groupsByKey(buffer, order),
    spare,
  );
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

/** Measures each group, gives it its place, then copies its key and every value straight there. */
function layOut(buffer: RecordBuffer, groups: Groups, spare: Uint8Array): SortedRecords {
  const { keys } = buffer;
  const { sizes, partitionSizes, materialisedBytes } = measure(buffer, groups);
  const starts = [0];
  for (const size of partitionSizes) starts.push(starts.at(-1)! + size);
  const total = starts.at(-1)!;
  const room = spare.buffer.byteLength >= total ? spare.buffer : new ArrayBuffer(Math.ceil(1.05 * total));
  const bytes = new Uint8Array(room, 0, total);
  const positions = placesOf(groups.sorted, sizes);
  for (let group = 0; group < sizes.length; group++) {
    if (sizes[group] === 0) continue;
    const id = groups.keyOf(group);
    bytes[positions[group]] = NEW_KEY;
    positions[group] = putField(bytes, positions[group] + 1, keys.bytes, keys.starts[id], keys.lengthOf(id));
  }
  scatter(buffer, groups.ofRecord, bytes, positions);
  return { bytes, starts, materialisedBytes };
}

interface Measures {
  /** 0 for a group without records. */
  readonly sizes: Int32Array;
  readonly partitionSizes: number[];
  readonly materialisedBytes: number[];
}

function measure({ count, valueStarts, keys }: RecordBuffer, { ofRecord, sorted, keyOf }: Groups): Measures {
  const counts = new Int32Array(sorted.length);
  const sizes = new Int32Array(sorted.length);
  for (let record = 0; record < count; record++) {
    counts[ofRecord[record]]++;
    sizes[ofRecord[record]] += sizeOfField(valueStarts[record + 1] - valueStarts[record]);
  }
  const partitionSizes = Array.from({ length: keys.partitionCount }, () => 0);
  const materialisedBytes = [...partitionSizes];
  for (let group = 0; group < sizes.length; group++) {
    if (counts[group] === 0) continue;
    const id = keyOf(group);
    const keySize = sizeOfField(keys.lengthOf(id));
    materialisedBytes[keys.partitions[id]] += counts[group] * keySize + sizes[group];
    partitionSizes[keys.partitions[id]] += sizes[group] += 1 + keySize;
  }
  return { sizes, partitionSizes, materialisedBytes };
}

function placesOf(sorted: Int32Array, sizes: Int32Array): Int32Array {
  const places = new Int32Array(sorted.length);
  for (let rank = 0, at = 0; rank < sorted.length; rank++) {
    places[sorted[rank]] = at;
    at += sizes[sorted[rank]];
  }
  return places;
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
