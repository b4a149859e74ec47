// The running program's class path: folders and jars on the lab's disk.
import { disk } from '../../disk/DiskService.ts';
import { parentOf, resolvePath } from '../../disk/paths.ts';
import { currentProgram, perProgram } from '../../platform/program.ts';
import { RemoteError } from '../../platform/remote.ts';
import type { Content } from '../../storage/content.ts';
import { contents } from '../../storage/remoteContents.ts';
import { type Jar, openJar } from './jars.ts';

export interface ClassSource {
  readonly path: string;
  readonly jar?: Jar;
  read(name: string): Uint8Array | null;
}

const paths = perProgram(() => [...currentProgram().classPath]);
const opened = perProgram(() => new Map<string, ClassSource[]>());

export function addToClassPath(path: string): void {
  paths().push(resolvePath(currentProgram().directory, path));
}

/** Puts classes that are in no file, such as those of `java Foo.java`, in front of the class path. */
export function addClassSource(source: ClassSource): void {
  paths().unshift(source.path);
  opened().set(source.path, [source]);
}

/** Opens each entry only when the search gets that far. */
export function* classSources(): Generator<ClassSource> {
  for (const path of paths()) {
    if (!opened().has(path)) opened().set(path, open(path));
    yield* opened().get(path)!;
  }
}

export function readResource(name: string): Uint8Array | null {
  for (const source of classSources()) {
    const bytes = source.read(name);
    if (bytes) return bytes;
  }
  return null;
}

/** Like a JVM, passes over entries that are missing or unreadable. */
function open(path: string): ClassSource[] {
  if (path.endsWith('/*')) {
    const folder = parentOf(path);
    const files = unlessRefused(() => disk.list(folder)) ?? [];
    return files.filter(({ name }) => /\.jar$/i.test(name)).flatMap(({ name }) => open(`${folder}/${name}`));
  }
  if (disk.status(path)?.kind === 'directory') return [{ path, read: (name) => readFile(`${path}/${name}`) }];
  const content = contentOf(path);
  const jar = content && openJar(content);
  return jar ? [{ path, jar, read: (name) => jar.get(name)?.read() ?? null }] : [];
}

function readFile(path: string): Uint8Array | null {
  const content = contentOf(path);
  return content ? contents.read(content) : null;
}

const contentOf = (path: string): Content | undefined => unlessRefused(() => disk.read(path));

function unlessRefused<Value>(call: () => Value): Value | undefined {
  try {
    return call();
  } catch (error) {
    if (error instanceof RemoteError) return undefined;
    throw error;
  }
}
