// Finds the FileSystem for a URI. Classes go by name, so that Path does not depend on every file system.
import { atExit } from '../../java/launcher/exit.ts';
import { findClass } from '../../java/launcher/findClass.ts';
import { IllegalArgumentException } from '../../java/library/lang/exceptions.ts';
import { URI } from '../../java/library/net/URI.ts';
import { type Class, instantiate } from '../../java/runtime/classes.ts';
import { perProgram } from '../../platform/program.ts';
import type { Configuration } from '../conf/Configuration.ts';
import { UserGroupInformation } from '../security/UserGroupInformation.ts';
import { logOf } from '../util/log.ts';
import { UnsupportedFileSystemException } from './exceptions.ts';
import type { FileSystem } from './FileSystem.ts';

const BUILT_IN = new Map([
  ['file', 'org.apache.hadoop.fs.LocalFileSystem'],
  ['hdfs', 'org.apache.hadoop.hdfs.DistributedFileSystem'],
]);

/** Everybody who asks for the same URI as the same user shares one instance, and so also its closing. */
const openFileSystems = perProgram(() => {
  atExit(closeFileSystems);
  return new Map<string | symbol, FileSystem>();
});

export function defaultUriOf(configuration: Configuration): URI {
  const name = configuration.getTrimmed('fs.defaultFS', 'file:///');
  const uri = URI.create(name === 'local' ? 'file:///' : name.includes('/') ? name : `hdfs://${name}`);
  if (uri.getScheme() === null) throw new IllegalArgumentException(`No scheme in default FS: ${uri.toString()}`);
  return uri;
}

export function fileSystemFor(uri: URI, configuration: Configuration, { shared = true } = {}): FileSystem {
  const full = withDefaults(uri, configuration);
  const scheme = full.getScheme();
  const user = UserGroupInformation.getCurrentUser().getUserName();
  const name = `${user}@${scheme}://${full.getAuthority() ?? ''}`.toLowerCase();
  const cached = shared && !configuration.getBoolean(`fs.${scheme}.impl.disable.cache`, false);
  const key = cached ? name : Symbol(name);
  let fileSystem = openFileSystems().get(key);
  if (!fileSystem) {
    fileSystem = create(full, configuration);
    openFileSystems().set(key, fileSystem);
  }
  return fileSystem;
}

export function fileSystemClass(scheme: string | null, configuration: Configuration | null): Class<FileSystem> {
  const name = configuration?.get(`fs.${scheme}.impl`) ?? BUILT_IN.get(scheme ?? '');
  const type = name && findClass(name);
  if (!type) throw new UnsupportedFileSystemException(`No FileSystem for scheme "${scheme}"`);
  return type as Class<FileSystem>;
}

export function forgetFileSystem(closed: FileSystem): void {
  for (const [key, fileSystem] of openFileSystems()) if (fileSystem === closed) openFileSystems().delete(key);
}

export function closeFileSystems(): void {
  for (const fileSystem of openFileSystems().values()) fileSystem.close();
}

function create(uri: URI, configuration: Configuration): FileSystem {
  const fileSystem = instantiate(fileSystemClass(uri.getScheme(), configuration));
  try {
    fileSystem.initialize(uri, configuration);
    return fileSystem;
  } catch (error) {
    logOf('org.apache.hadoop.fs.FileSystem').warn(
      `Failed to initialize filesystem ${uri.toString()}: ${String(error)}`,
    );
    throw error;
  }
}

function withDefaults(uri: URI, configuration: Configuration): URI {
  if (uri.getAuthority() !== null) return uri;
  const defaultUri = defaultUriOf(configuration);
  return uri.getScheme() === null || uri.getScheme() === defaultUri.getScheme() ? defaultUri : uri;
}
