// What cp and mv share: where each source goes, and whether it may.
import type { DiskStatus } from '../../../disk/DiskService.ts';
import { DiskError } from '../../../disk/DiskService.ts';
import type { Call } from '../toolkit/Call.ts';
import { Misuse, quoted } from '../toolkit/failures.ts';
import { baseName, joinPath } from '../toolkit/walk.ts';

export const TRANSFER_USAGE = '[OPTION]... SOURCE... DESTINATION';

export const TRANSFER_OPTIONS = {
  '-f, --force': 'replace without asking (the default)',
  '-i, --interactive': 'ask before replacing a file',
  '-n, --no-clobber': 'never replace a file',
  '-u, --update': 'replace only older files',
  '-t, --target-directory=FOLDER': 'name the destination first',
  '-T, --no-target-directory': 'take the destination as the new name, even if it is a folder',
  '-v, --verbose': 'name each file',
};

export interface Transfer {
  readonly from: string;
  readonly to: string;
  readonly status: DiskStatus;
}

export async function eachTransfer(call: Call, action: (transfer: Transfer) => Promise<void>): Promise<void> {
  const { files, options } = call;
  const sources = [...call.expectOperands(1, Infinity, 'file operand')];
  const destination = options.value('-t') ?? sources.pop()!;
  if (sources.length === 0) throw new Misuse(`missing destination file operand after ${quoted(destination)}`);
  const intoFolder = files.isDirectory(destination) && !options.has('-T');
  if (!intoFolder && (sources.length > 1 || options.has('-t'))) {
    const reason = new DiskError(files.status(destination) ? 'ENOTDIR' : 'ENOENT').message;
    return call.fail(`target ${options.has('-t') ? 'directory ' : ''}${quoted(destination)}: ${reason}`);
  }
  for (const from of sources) {
    let status!: DiskStatus;
    if (!(await call.attempt(`cannot stat ${quoted(from)}`, () => (status = files.inspect(from))))) continue;
    await action({ from, to: intoFolder ? joinPath(destination, baseName(from)) : destination, status });
  }
}

/** Reports why not, where there is something to report. */
export async function mayReplace(call: Call, { from, to, status }: Transfer): Promise<boolean> {
  const { files, options } = call;
  const old = files.status(to);
  if (!old) return true;
  if (files.resolve(from) === files.resolve(to)) await call.fail(`${quoted(from)} and ${quoted(to)} are the same file`);
  else if (old.kind === 'file' && status.kind === 'directory') {
    await call.fail(`cannot overwrite non-directory ${quoted(to)} with directory ${quoted(from)}`);
  } else if (old.kind !== status.kind) await call.fail(`cannot overwrite directory ${quoted(to)} with non-directory`);
  else if (old.kind === 'directory') return true;
  else if (options.last('-f', '-i', '-n') === '-i') return call.confirm(`overwrite ${quoted(to)}?`);
  else return !options.has('-n') && !(options.has('-u') && old.modified >= status.modified);
  return false;
}

export const leadsIntoItself = ({ files }: Call, { from, to }: Transfer): boolean =>
  to !== '' &&
  files.isDirectory(from) &&
  files.resolve(to.replace(/(?<=.)\/+$/, '')).startsWith(joinPath(files.resolve(from), ''));
