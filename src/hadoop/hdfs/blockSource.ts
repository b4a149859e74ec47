import type { OpenedBlock } from '../../hdfs/operations/reading.ts';
import type { ClientProtocol } from '../../hdfs/protocol.ts';
import type { ContentSource } from '../../java/library/io/ContentInputStream.ts';
import { type Content, sliceOf } from '../../storage/content.ts';
import { ChecksumException } from '../fs/exceptions.ts';
import { logOf } from '../util/log.ts';
import { BlockMissingException } from './BlockMissingException.ts';

const log = logOf('org.apache.hadoop.hdfs.DFSClient');

/** An opened file. A block in trouble fails only the reader who gets that far. */
export function blockSource(nameNode: () => ClientProtocol, path: string): ContentSource {
  const blocks = nameNode().open(path);
  const contents = new Map(blocks.map((block) => [block, block.content]));

  function search({ id, offset }: OpenedBlock): Content {
    const { name, content, corruptAt } = nameNode().readBlock(id);
    for (const address of corruptAt) log.warn(`Found Checksum error for ${name} from ${address} at 0`);
    if (content) return content;
    if (corruptAt.length === 0) throw new BlockMissingException(`Could not obtain block: ${name} file=${path}`);
    throw new ChecksumException(`Checksum CRC32C not matched for file ${path} at position ${offset}`, offset);
  }

  function partOf(block: OpenedBlock, start: number, end: number): Content {
    const content = contents.get(block) ?? search(block);
    contents.set(block, content);
    return sliceOf(content, start - block.offset, Math.min(end - block.offset, block.length));
  }

  return {
    length: blocks.reduce((total, { length }) => total + length, 0),
    slice(start, end) {
      // Throws once the file system is closed.
      nameNode();
      const touched = blocks.filter(({ offset, length }) => offset < end && offset + length > start);
      return touched.flatMap((block) => partOf(block, start, end));
    },
  };
}
