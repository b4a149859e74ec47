// Operations that lead a reader to a file's blocks.
import { type Content, sliceOf } from '../../storage/content.ts';
import { type Block, nodesOf } from '../blocks/Block.ts';
import { READ } from '../modes.ts';
import type { NameNode } from '../NameNode.ts';
import type { Inode } from '../namespace/Inode.ts';
import type { Request } from './Request.ts';

const ACCESS_TIME_PRECISION = 3_600_000;

export interface BlockRange {
  readonly id: number;
  /** Where in the file it starts. */
  readonly offset: number;
  readonly length: number;
}

export interface OpenedBlock extends BlockRange {
  /** Null if reading it will meet trouble, which `readBlock` then deals with. */
  readonly content: Content | null;
}

export interface LocatedBlock extends BlockRange {
  readonly nodes: readonly { readonly address: string; readonly rack: string }[];
  readonly isCorrupt: boolean;
}

/** A file in a snapshot ends where it ended then, although its last block may have grown since. */
export function rangesOf(nameNode: NameNode, inode: Inode): (BlockRange & { block: Block })[] {
  const end = inode.isInSnapshot ? inode.file.length : Infinity;
  let next = 0;
  return nameNode.blocks.of(inode.file).map((block) => {
    const offset = next;
    next = Math.min(offset + block.length, end);
    return { block, id: block.id, offset, length: next - offset };
  });
}

function readable(request: Request, path: string): Inode {
  const inode = request.walk(path).file();
  request.caller.require(READ, inode);
  return inode;
}

function open(request: Request, path: string): OpenedBlock[] {
  const { nameNode } = request;
  const inode = readable(request, path);
  const isDue = nameNode.now() > inode.row.accessed + ACCESS_TIME_PRECISION;
  if (isDue && nameNode.row.safeMode === 'off' && !inode.isInSnapshot) {
    nameNode.namespace.update(inode, { accessed: nameNode.now() });
  }
  return rangesOf(nameNode, inode).map(({ block, ...range }) => {
    const first = block.reachable().at(0);
    return { ...range, content: first && !first.replica.damage ? sliceOf(block.row.content, 0, range.length) : null };
  });
}

export interface BlockRead {
  /** With its pool. */
  readonly name: string;
  /** Null if no replica is sound. */
  readonly content: Content | null;
  /** The nodes whose replica failed its checksum. */
  readonly corruptAt: readonly string[];
}

/** Tries one replica after another. Those that fail their checksum are reported, and so get replaced. */
function readBlock({ nameNode: { blocks, row } }: Request, id: number): BlockRead {
  const block = blocks.get(id);
  if (!block) return { name: `${row.blockPoolId}:blk_${id}`, content: null, corruptAt: [] };
  const content = blocks.canRead(block) ? block.row.content : null;
  return {
    name: `${row.blockPoolId}:${block.name}`,
    content,
    corruptAt: block.corrupt().map(({ node }) => node.address),
  };
}

function locateBlocks(request: Request, path: string): LocatedBlock[] {
  return rangesOf(request.nameNode, readable(request, path)).map(({ block, ...range }) => {
    const isCorrupt = block.usable().length === 0 && block.corrupt().length > 0;
    const nodes = nodesOf(isCorrupt ? block.corrupt() : block.usable());
    return { ...range, isCorrupt, nodes: nodes.map(({ address, rack }) => ({ address, rack })) };
  });
}

export const readingOperations = { open, readBlock, locateBlocks };
