import type { Lab } from '../../commands/Lab.ts';
import { LOGIN_USER } from '../../disk/Accounts.ts';
import type { EntryStatus } from '../../hdfs/operations/lookup.ts';
import type { ClientProtocol } from '../../hdfs/protocol.ts';
import { type Content, sliceOf } from '../../storage/content.ts';
import { blobOf, type FileEntry, type FileStart, type FileView, readStart, versionOf } from './files.ts';

/** HDFS, with the rights of the user `hadoop`. */
export class HdfsView implements FileView {
  constructor(private readonly lab: Lab) {}

  get #nameNode(): ClientProtocol {
    if (!this.lab.daemons.isRunning('namenode')) throw new Error('The NameNode is stopped');
    return this.lab.daemons.hdfs.as(LOGIN_USER);
  }

  list(path: string): FileEntry[] {
    const entries = this.#nameNode.list(path) ?? [];
    return entries.map(({ name, isDirectory, length }) => ({
      name,
      kind: isDirectory ? 'directory' : 'file',
      size: length,
    }));
  }

  kindOf(path: string): FileEntry['kind'] | undefined {
    const status = this.status(path);
    return status ? (status.isDirectory ? 'directory' : 'file') : undefined;
  }

  status(path: string): EntryStatus | null {
    return this.#nameNode.status(path);
  }

  version(path: string): string | undefined {
    return this.kindOf(path) === 'file' ? versionOf(this.#contentOf(path)) : undefined;
  }

  read(path: string): Promise<FileStart> {
    return readStart(this.lab.store.contents, this.#contentOf(path));
  }

  download(path: string): Promise<Blob> {
    return blobOf(this.lab.store.contents, this.#contentOf(path));
  }

  #contentOf(path: string): Content {
    return this.#nameNode.open(path).flatMap(({ id, length, content }) => {
      const sound = content ?? this.#nameNode.readBlock(id).content;
      if (!sound) throw new Error('No DataNode has a sound replica of one of its blocks');
      return sliceOf(sound, 0, length);
    });
  }
}
