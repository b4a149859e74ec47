import type { NameNode } from './NameNode.ts';
import type { Inode } from './namespace/Inode.ts';
import type { FileLayout } from './rows.ts';

/** Which files are open for writing. A file has one writer at a time, and closes when that client goes away. */
export class Leases {
  readonly #open = new Set<Inode>();

  constructor(private readonly nameNode: NameNode) {}

  openFiles(): Inode[] {
    return [...this.#open];
  }

  heldBy(client: string): Inode[] {
    return this.openFiles().filter(({ file }) => file.writer === client);
  }

  follow(inode: Inode, file: FileLayout | undefined): void {
    if (file?.writer === undefined) this.#open.delete(inode);
    else this.#open.add(inode);
  }

  /** Closes the file with all that was written to it. */
  release(inode: Inode): void {
    const { namespace, blocks } = this.nameNode;
    const length = blocks.lengthOf(inode.file);
    namespace.update(inode, { file: { ...inode.file, length, writer: undefined }, modified: this.nameNode.now() });
  }
}
