import { DiskError } from '../disk/DiskService.ts';
import { system } from '../platform/program.ts';
import { host } from '../platform/remote.ts';
import { BrokenPipe } from '../platform/streams.ts';
import { bytesAt, type StreamOperations } from './emscripten.ts';

export const STANDARD_PATHS = ['/dev/stdin', '/dev/stdout', '/dev/stderr'];

/** The device behind one of the program's descriptors 0, 1 and 2. */
export function standardStream(descriptor: number, isTerminal: boolean): StreamOperations {
  let unread: Uint8Array = new Uint8Array();
  return {
    open(file) {
      file.seekable = false;
      if (isTerminal) file.tty = { ops: {} };
    },

    read(_file, memory, address, length) {
      if (descriptor !== 0) throw new DiskError('EBADF');
      // C's buffered input begins with a read of nothing, which must not use up a Ctrl+D.
      while (length > 0 && unread.length === 0) {
        const chunk = system.readInput();
        if (!chunk) return 0;
        unread = chunk;
      }
      const taken = unread.subarray(0, length);
      unread = unread.subarray(length);
      bytesAt(memory, address, length).set(taken);
      return taken.length;
    },

    write(_file, memory, address, length) {
      if (descriptor !== 1 && descriptor !== 2) throw new DiskError('EBADF');
      if (!host().print(descriptor, bytesAt(memory, address, length))) throw new BrokenPipe();
      return length;
    },
  };
}
