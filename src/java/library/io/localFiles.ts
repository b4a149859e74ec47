// The lab's disk as java.io sees it.
import { type DiskService, disk as engineDisk } from '../../../disk/DiskService.ts';
import { resolvePath } from '../../../disk/paths.ts';
import { currentProgram, perProgram } from '../../../platform/program.ts';
import { seededRandom } from '../../../platform/random.ts';
import { RemoteError } from '../../../platform/remote.ts';
import { contents } from '../../../storage/remoteContents.ts';
import { atExit } from '../../launcher/exit.ts';
import { IllegalArgumentException } from '../lang/exceptions.ts';
import { systemProperties } from '../lang/properties.ts';
import type { URI } from '../net/URI.ts';
import { FileNotFoundException } from './exceptions.ts';
import type { Flushable } from './interfaces.ts';

/**
 * Java's file streams write straight through. Ours gather bytes to save calls to the engine, and are flushed before the
 * program looks at the disk again or ends.
 */
export const unsaved = perProgram(() => {
  atExit(saveAll);
  return new Set<Flushable>();
});

function saveAll(): void {
  const streams = [...unsaved()];
  unsaved().clear();
  for (const stream of streams) stream.flush();
}

export const disk = new Proxy(engineDisk, {
  get(service, method: keyof DiskService) {
    saveAll();
    return service[method];
  },
});

export const absolutePath = (path: string): string => resolvePath(currentProgram().directory, path);

/** Runs disk operations, and hands a refusal by the disk to `otherwise`. */
export function onDisk<Result>(action: () => Result, otherwise: (refusal: RemoteError) => Result): Result {
  try {
    return action();
  } catch (error) {
    if (error instanceof RemoteError) return otherwise(error);
    throw error;
  }
}

/** Reports a refusal as the streams' constructors do: `notes.txt (No such file or directory)`. */
export function opening<Result>(path: string, open: (absolute: string) => Result): Result {
  if (path === '') throw new FileNotFoundException(' (No such file or directory)');
  return onDisk(
    () => open(absolutePath(path)),
    ({ message }) => {
      throw new FileNotFoundException(`${path} (${message})`);
    },
  );
}

/** Null if the file is missing or unreadable. */
export const readLocalFile = (path: string): Uint8Array | null =>
  onDisk<Uint8Array | null>(
    () => contents.read(disk.read(absolutePath(path))),
    () => null,
  );

/** The spelling that `File` gives a path: no repeated slash, and none at the end. */
export const tidyPath = (path: string): string => path.replace(/\/+/g, '/').replace(/(?<=.)\/$/, '');

export const pathOf = (file: string | { getPath(): string }): string =>
  typeof file === 'string' ? tidyPath(file) : file.getPath();

export function localPathOf(uri: URI): string {
  const objections = {
    'URI is not absolute': !uri.isAbsolute(),
    'URI is not hierarchical': uri.isOpaque(),
    'URI scheme is not "file"': uri.getScheme()?.toLowerCase() !== 'file',
    'URI has an authority component': uri.getRawAuthority() !== null,
    'URI has a fragment component': uri.getRawFragment() !== null,
    'URI has a query component': uri.getRawQuery() !== null,
  };
  for (const [message, applies] of Object.entries(objections)) if (applies) throw new IllegalArgumentException(message);
  return uri.getPath()!;
}

const nameSource = perProgram(() => seededRandom(currentProgram().seed));

/** A path for a temporary file or folder. */
export function unusedName(folder: string | undefined, prefix: string, suffix: string): string {
  const parent = folder ?? systemProperties().get('java.io.tmpdir')!;
  const path = `${parent}/${prefix}${Math.floor(nameSource()() * 2 ** 52)}${suffix}`;
  return disk.status(absolutePath(path)) ? unusedName(folder, prefix, suffix) : path;
}
