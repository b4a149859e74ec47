import { IllegalArgumentException } from '../../../java/library/lang/exceptions.ts';
import { currentTime } from '../../../platform/program.ts';
import { PathExistsException, PathIOException, PathNotFoundException } from '../exceptions.ts';
import type { Invocation } from './Invocation.ts';

const UNCHANGED = -1;

export function mkdir(shell: Invocation): void {
  const makesParents = shell.takeFlags({ flags: ['p'] }).has('p');
  shell.each((item) => {
    const { fileSystem, path, shown } = item;
    if (item.found) {
      item.directory();
      if (!makesParents) throw new PathExistsException(shown);
      return;
    }
    const parent = path.getParent()!;
    if (!makesParents && !fileSystem.exists(parent)) throw new PathNotFoundException(parent.toString());
    if (!fileSystem.mkdirs(path)) throw new PathIOException(shown);
  });
}

export function touchz(shell: Invocation): void {
  shell.takeFlags();
  shell.each((item) => {
    if (!item.found) item.requireParent();
    else if (item.file().status.getLen() > 0) throw new PathIOException(item.shown, 'Not a zero-length file');
    item.fileSystem.create(item.path).close();
  });
}

export function touch(shell: Invocation): void {
  const flags = shell.takeFlags({ flags: ['a', 'm', 'c'], valued: ['t'] });
  const stamp = flags.get('t');
  shell.each((item) => {
    const { fileSystem, path } = item;
    if (!item.found) {
      item.requireParent();
      if (flags.has('c')) return;
      fileSystem.create(path).close();
      if (stamp === undefined) return;
    }
    const time = stamp === undefined ? currentTime() : parseStamp(stamp);
    const isOnly = (flag: string, other: string): boolean => flags.has(flag) && !flags.has(other);
    fileSystem.setTimes(path, isOnly('a', 'm') ? UNCHANGED : time, isOnly('m', 'a') ? UNCHANGED : time);
  });
}

function parseStamp(stamp: string): number {
  const fields = /^(\d{4})(\d\d)(\d\d?):(\d\d)(\d\d)(\d\d?)/.exec(stamp);
  if (!fields) {
    const format = 'The expected format is yyyyMMdd:HHmmss';
    throw new IllegalArgumentException(`Unable to parse the specified timestamp ${stamp}. ${format}`);
  }
  const [year, month, ...rest] = fields.slice(1).map(Number);
  return Date.UTC(year, month - 1, ...rest);
}
