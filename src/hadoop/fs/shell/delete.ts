import { FileNotFoundException, IOException } from '../../../java/library/io/exceptions.ts';
import { standardStreams } from '../../../java/library/io/standardStreams.ts';
import { ToolRunner } from '../../util/ToolRunner.ts';
import { PathIOException, PathIsNotEmptyDirectoryException } from '../exceptions.ts';
import { FileSystem } from '../FileSystem.ts';
import { Trash } from '../Trash.ts';
import { firstLineOf, type Invocation } from './Invocation.ts';
import type { Item } from './Item.ts';

export function rm(shell: Invocation): void {
  const flags = shell.takeFlags({ flags: ['f', 'r', 'R', 'skipTrash', 'safely'] });
  const isRecursive = flags.has('r') || flags.has('R');
  shell.eachExisting(
    (item) => {
      if (!isRecursive) item.file();
      if (!flags.has('skipTrash') && moveToTrash(shell, item)) return;
      if (flags.has('safely') && !isConfirmed(shell, item)) return;
      if (!item.fileSystem.delete(item.path, isRecursive)) throw new PathIOException(item.shown);
      shell.out.println(`Deleted ${item.shown}`);
    },
    flags.has('f') ? shell.matches().filter(({ found }) => found) : shell.items(),
  );
}

function moveToTrash({ configuration }: Invocation, { fileSystem, path }: Item): boolean {
  try {
    return Trash.moveToAppropriateTrash(fileSystem, path, configuration);
  } catch (error) {
    if (!(error instanceof IOException) || error instanceof FileNotFoundException) throw error;
    const cause = error.getCause();
    const reason = cause ? `: ${cause.getMessage()}` : '';
    throw new IOException(`${firstLineOf(error)}${reason}. Consider using -skipTrash option`, error);
  }
}

function isConfirmed({ configuration }: Invocation, { fileSystem, path }: Item): boolean {
  const limit = configuration.getLong('hadoop.shell.safely.delete.limit.num.files', 100);
  const files = fileSystem.getContentSummary(path).getFileCount();
  if (limit <= 0 || files <= limit || ToolRunner.confirmPrompt(`Proceed deleting ${files} files?`)) return true;
  standardStreams().err.println('Delete aborted at user request.\n');
  return false;
}

export function rmdir(shell: Invocation): void {
  const isLenient = shell.takeFlags({ flags: ['-ignore-fail-on-non-empty'] }).size > 0;
  shell.each((item) => {
    if (item.directory().children().length > 0) {
      if (!isLenient) throw new PathIsNotEmptyDirectoryException(item.shown);
    } else if (!item.fileSystem.delete(item.path, false)) throw new PathIOException(item.shown);
  });
}

export function expunge(shell: Invocation): void {
  const { configuration } = shell;
  const flags = shell.takeFlags({ flags: ['immediate'], valued: ['fs'], least: 0, most: 2 });
  const uri = flags.get('fs');
  if (uri) FileSystem.setDefaultUri(configuration, uri);
  const trash = new Trash(configuration);
  if (flags.has('immediate')) return trash.expungeImmediately();
  trash.expunge();
  trash.checkpoint();
}
