import { ArrayList } from '../../../../java/library/util/ArrayList.ts';
import { defineClass } from '../../../../java/runtime/classes.ts';
import { codecFor } from '../../../execution/files/codecs.ts';
import { blocksOf, INPUT } from '../../../execution/files/inputFiles.ts';
import { hostsOf } from '../../../execution/splits.ts';
import type { FileStatus } from '../../../fs/FileStatus.ts';
import type { Path } from '../../../fs/Path.ts';
import type { InputSplit } from '../../formats.ts';
import type { JobContext } from '../../JobContext.ts';
import { CombineFileSplit } from './CombineFileSplit.ts';
import { FileInputFormat } from './FileInputFormat.ts';
import { FileSplit } from './FileSplit.ts';

/** Less than twice the limit is halved, so that no sliver is left. A limit of 0 is none. */
function nextLength(left: bigint, limit: bigint): bigint {
  if (limit === 0n || left <= limit) return left;
  return left < 2n * limit ? left / 2n : limit;
}

function combined(ranges: readonly FileSplit[]): CombineFileSplit {
  const paths = ranges.map((range) => range.getPath());
  const starts = BigInt64Array.from(ranges, (range) => range.getStart());
  const lengths = BigInt64Array.from(ranges, (range) => range.getLength());
  return new CombineFileSplit(paths, starts, lengths, ranges[0].getLocations());
}

/** Packs many small files into each split, up to the maximum split size, or all into one if none is set. */
export abstract class CombineFileInputFormat<Key, Value> extends FileInputFormat<Key, Value> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.lib.input.CombineFileInputFormat');
  }

  #maxSplitSize = 0n;

  override getSplits(job: JobContext): ArrayList<InputSplit> {
    const limit = this.#maxSplitSize || job.getConfiguration().getLong(INPUT.maxSplitSize, 0);
    const groups: FileSplit[][] = [];
    let room = 0n;
    for (const range of [...this.listStatus(job)].flatMap((file) => this.#rangesOf(job, file, limit))) {
      if (groups.length === 0 || (limit > 0n && room <= 0n)) {
        groups.push([]);
        room = limit;
      }
      groups.at(-1)!.push(range);
      room -= range.getLength();
    }
    return new ArrayList<InputSplit>(groups.map(combined));
  }

  protected setMaxSplitSize(bytes: bigint | number): void {
    this.#maxSplitSize = BigInt(bytes);
  }

  protected override isSplitable(job: JobContext, file: Path): boolean {
    return codecFor(job.getConfiguration(), file) === null;
  }

  #rangesOf(job: JobContext, file: FileStatus, limit: bigint): FileSplit[] {
    if (file.isDirectory()) return [];
    const path = file.getPath();
    const blocks = blocksOf(job.getConfiguration(), file);
    if (blocks.length === 0) return [new FileSplit(path, 0, 0)];
    if (!this.isSplitable(job, path)) return [new FileSplit(path, 0, file.getLen(), hostsOf(blocks[0]))];
    return blocks.flatMap((block) => {
      const ranges: FileSplit[] = [];
      const end = block.getOffset() + block.getLength();
      for (let start = block.getOffset(); start < end; start += ranges.at(-1)!.getLength()) {
        ranges.push(new FileSplit(path, start, nextLength(end - start, limit), hostsOf(block)));
      }
      return ranges;
    });
  }
}
