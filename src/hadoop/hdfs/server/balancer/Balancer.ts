import { withBinaryPrefix } from '../../../../hdfs/formats.ts';
import { IOException } from '../../../../java/library/io/exceptions.ts';
import { defineClass } from '../../../../java/runtime/classes.ts';
import { currentTime } from '../../../../platform/program.ts';
import { Tool } from '../../../util/Tool.ts';
import { FAILURE, HdfsTool } from '../../tools/HdfsTool.ts';

const DEFAULT_THRESHOLD = 10;
const NOTHING_TO_MOVE = -2;
const IO_FAILURE = -4;
const HEADING =
  'Time Stamp               Iteration#  Bytes Already Moved  Bytes Left To Move  Bytes Being Moved  NameNode';
const USAGE = `Usage: hdfs balancer
\t[-threshold <threshold>]\tHow far a DataNode may be from the mean, in percent of its capacity. The default is 10.
\t[-policy <policy>]\tdatanode or blockpool, which come to the same with one NameNode.`;

/** `hdfs balancer`. */
export class Balancer extends HdfsTool {
  static {
    defineClass(this, 'org.apache.hadoop.hdfs.server.balancer.Balancer', [Tool]);
  }

  run(args: string[]): number {
    const start = currentTime();
    const status = this.#balance(args);
    this.out.println(`${timeStamp()} Balancing took ${currentTime() - start}.0 milliseconds`);
    return status;
  }

  #balance(args: string[]): number {
    const word = args.includes('-threshold') ? args[args.indexOf('-threshold') + 1] : String(DEFAULT_THRESHOLD);
    const threshold = Number(word);
    const isInRange = threshold >= 1 && threshold <= 100;
    if (!isInRange) this.err.println(`Expecting a number in the range of [1.0, 100.0]: ${word}`);
    if (!isInRange || args.some((flag, index) => index % 2 === 0 && flag !== '-threshold' && flag !== '-policy')) {
      this.err.println(USAGE);
      return FAILURE;
    }
    this.out.println(HEADING);
    try {
      const { movedBytes, movedBlocks, isBalanced } = this.nameNode().balance(threshold);
      const sizes = [movedBytes, 0, 0].map((size, column) => withBinaryPrefix(size, 'B', 2).padStart(19 - column));
      const blocks = String(movedBlocks).padStart(17);
      this.out.println(
        `${timeStamp()} ${'0'.padStart(10)}  ${sizes.join('  ')}  ${blocks}  ${this.hdfs().getUri().toString()}`,
      );
      this.out.println(`${isBalanced ? 'The cluster is balanced.' : 'No block can be moved.'} Exiting...`);
      return isBalanced ? 0 : NOTHING_TO_MOVE;
    } catch (error) {
      if (!(error instanceof IOException)) throw error;
      this.out.println(`${error.toString().trimEnd()}.  Exiting ...`);
      return IO_FAILURE;
    }
  }
}

function timeStamp(): string {
  const style = { dateStyle: 'medium', timeStyle: 'medium', timeZone: 'UTC' } as const;
  return new Date(currentTime()).toLocaleString('en-US', style).replace(/\s/g, ' ').padEnd(24);
}
