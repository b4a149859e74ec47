import type { FileHealth } from '../../../../hdfs/operations/health.ts';
import type { FileReadStream } from '../../../fs/FileReadStream.ts';
import type { FileSystem } from '../../../fs/FileSystem.ts';
import type { FileWriteStream } from '../../../fs/FileWriteStream.ts';
import { Path } from '../../../fs/Path.ts';
import { isLost } from './blocks.ts';

/** `fsck -move`: copies each unbroken run of a file's blocks to a numbered file below `/lost+found`. */
export function salvage(fileSystem: FileSystem, { path, blocks }: FileHealth): void {
  const folder = new Path(`/lost+found${path}`);
  fileSystem.mkdirs(folder);
  const { source } = fileSystem.open(new Path(path)).getWrappedStream() as FileReadStream;
  let run: FileWriteStream | undefined;
  let runs = 0;
  let offset = 0;
  for (const block of blocks) {
    if (isLost(block)) {
      run?.close();
      run = undefined;
    } else {
      run ??= fileSystem.create(new Path(folder, String(runs++))).getWrappedStream() as FileWriteStream;
      run.writeContent(source.slice(offset, offset + block.length));
    }
    offset += block.length;
  }
  run?.close();
}
