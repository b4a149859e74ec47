import type { OpenedBlock } from '../../hdfs/operations/reading.ts';
import type { ClientProtocol } from '../../hdfs/protocol.ts';
import type { ContentSource } from '../../java/library/io/ContentInputStream.ts';
import { type Content, sliceOf } from '../../storage/content.ts';

/** An opened file. A block in trouble fails only the reader who gets that far. */
export function blockSource(nameNode: () => ClientProtocol, path: string): ContentSource {
  const blocks = nameNode().open(path);
  const contentOf = (block: OpenedBlock): Content => block.content ?? nameNode().readBlock(path, block.id);
  return {
    length: blocks.reduce((total, { length }) => total + length, 0),
    slice: (start, end) =>
      blocks
        .filter(({ offset, length }) => offset < end && offset + length > start)
        .flatMap((block) => sliceOf(contentOf(block), start - block.offset, Math.min(end - block.offset, block.length))),
  };
}
