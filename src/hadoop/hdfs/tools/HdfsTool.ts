import type { ClientProtocol } from '../../../hdfs/protocol.ts';
import type { PrintStream } from '../../../java/library/io/PrintStream.ts';
import { standardStreams } from '../../../java/library/io/standardStreams.ts';
import { IllegalArgumentException } from '../../../java/library/lang/exceptions.ts';
import { classOf, nameOfClass } from '../../../java/runtime/objects.ts';
import { Configured } from '../../conf/Configured.ts';
import { FileSystem } from '../../fs/FileSystem.ts';
import type { Path } from '../../fs/Path.ts';
import { ToolRunner } from '../../util/ToolRunner.ts';
import { DistributedFileSystem, nameNodeOf } from '../DistributedFileSystem.ts';
import { HdfsConfiguration } from '../HdfsConfiguration.ts';

export const FAILURE = -1;

/** What the main classes behind `hdfs SUBCOMMAND` share. */
export abstract class HdfsTool extends Configured {
  static main(this: new () => HdfsTool, args: string[]): number {
    return ToolRunner.run(new HdfsConfiguration(), new this(), args);
  }

  /** Returns the exit status. */
  abstract run(args: string[]): number;

  get out(): PrintStream {
    return standardStreams().out;
  }

  get err(): PrintStream {
    return standardStreams().err;
  }

  /** The HDFS of a path, or the default one. */
  hdfs(path?: Path): DistributedFileSystem {
    const fileSystem = path?.getFileSystem(this.getConf()) ?? FileSystem.get(this.getConf());
    if (fileSystem instanceof DistributedFileSystem) return fileSystem;
    const kind = `The fs class is: ${nameOfClass(classOf(fileSystem))}`;
    throw new IllegalArgumentException(
      `FileSystem ${fileSystem.getUri().toString()} is not an HDFS file system. ${kind}`,
    );
  }

  nameNode(path?: Path): ClientProtocol {
    return this.hdfs(path)[nameNodeOf]();
  }
}
