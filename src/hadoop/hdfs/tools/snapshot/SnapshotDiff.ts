import { IOException } from '../../../../java/library/io/exceptions.ts';
import { defineClass } from '../../../../java/runtime/classes.ts';
import { Path } from '../../../fs/Path.ts';
import { firstLineOf } from '../../../fs/shell/Invocation.ts';
import { Tool } from '../../../util/Tool.ts';
import { pathIn } from '../../DistributedFileSystem.ts';
import { HdfsTool } from '../HdfsTool.ts';

const USAGE = `Usage: \nhdfs snapshotDiff <snapshotDir> <from> <to>:
\tLists what was created (+), deleted (-), modified (M) and renamed (R) between two snapshots.
\tA dot stands for the directory as it is now.\n`;

/** `hdfs snapshotDiff`. */
export class SnapshotDiff extends HdfsTool {
  static {
    defineClass(this, 'org.apache.hadoop.hdfs.tools.snapshot.SnapshotDiff', [Tool]);
  }

  run(args: string[]): number {
    if (args.length !== 3) {
      this.err.println(USAGE);
      return 1;
    }
    const path = new Path(args[0]);
    const [from, to] = args.slice(1).map((word) => word.replace(/^\.$|^\/?\.snapshot\//, ''));
    const label = (name: string): string => (name === '' ? 'current directory' : `snapshot ${name}`);
    try {
      const { root, differences } = this.nameNode(path).snapshotDiff(this.hdfs(path)[pathIn](path), from, to);
      this.out.println(`Difference between ${label(from)} and ${label(to)} under directory ${root}:`);
      for (const { kind, path: changed, renamedTo } of differences) {
        this.out.println(`${kind}\t${changed}${renamedTo ? ` -> ${renamedTo}` : ''}`);
      }
      this.out.println();
      return 0;
    } catch (error) {
      if (!(error instanceof IOException)) throw error;
      this.err.println(`snapshotDiff: ${firstLineOf(error)}`);
      error.printStackTrace();
      return 1;
    }
  }
}
