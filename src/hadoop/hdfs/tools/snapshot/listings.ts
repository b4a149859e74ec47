import { toMinute } from '../../../../hdfs/formats.ts';
import { modeSymbol } from '../../../../hdfs/modes.ts';
import type { SnapshotListing } from '../../../../hdfs/operations/snapshots.ts';
import { IOException } from '../../../../java/library/io/exceptions.ts';
import { defineClass } from '../../../../java/runtime/classes.ts';
import { Path } from '../../../fs/Path.ts';
import { firstLineOf } from '../../../fs/shell/Invocation.ts';
import { Tool } from '../../../util/Tool.ts';
import { pathIn } from '../../DistributedFileSystem.ts';
import { HdfsTool } from '../HdfsTool.ts';

const MOST_SNAPSHOTS = '65536';

/** `hdfs lsSnapshot`. */
export class LsSnapshot extends HdfsTool {
  static {
    defineClass(this, 'org.apache.hadoop.hdfs.tools.snapshot.LsSnapshot', [Tool]);
  }

  run(args: string[]): number {
    if (args.length !== 1)
      return refuse(
        this,
        "Invalid no of arguments\nUsage: \nhdfs lsSnapshot <snapshotDir>: \n\tLists a directory's snapshots.\n",
      );
    const path = new Path(args[0]);
    return list(this, 'lsSnapshot', 'ACTIVE', () => this.nameNode(path).listSnapshots(this.hdfs(path)[pathIn](path)));
  }
}

/** `hdfs lsSnapshottableDir`. */
export class LsSnapshottableDir extends HdfsTool {
  static {
    defineClass(this, 'org.apache.hadoop.hdfs.tools.snapshot.LsSnapshottableDir', [Tool]);
  }

  run(args: string[]): number {
    if (args.length > 0)
      return refuse(this, 'Usage: \nhdfs lsSnapshottableDir: \n\tLists your directories that allow snapshots.\n');
    return list(this, 'lsSnapshottableDir', MOST_SNAPSHOTS, () => this.nameNode().listSnapshottable());
  }
}

function refuse({ err }: HdfsTool, message: string): number {
  err.println(message);
  return 1;
}

function list(tool: HdfsTool, name: string, lastColumn: string, fetch: () => SnapshotListing[]): number {
  try {
    const entries = fetch();
    const widthOf = (column: 'owner' | 'group' | 'number'): number =>
      Math.max(...entries.map((entry) => String(entry[column]).length));
    const lines = entries.map(({ mode, owner, group, modified, number, path }) => {
      const ownership = `${owner.padEnd(widthOf('owner'))} ${group.padEnd(widthOf('group'))}`;
      return `d${modeSymbol(mode)} 0 ${ownership} 0 ${toMinute(modified)} ${String(number).padStart(widthOf('number'))} ${lastColumn} ${path}`;
    });
    tool.out.println(lines.join('\n'));
    return 0;
  } catch (error) {
    if (error instanceof IOException) return refuse(tool, `${name}: ${firstLineOf(error)}`);
    throw error;
  }
}
