import { standardStreams } from '../../java/library/io/standardStreams.ts';
import { defineClass } from '../../java/runtime/classes.ts';
import { ToolRunner } from '../util/ToolRunner.ts';
import { STREAMING_MAIN_CLASS } from './protocol.ts';
import { StreamJob } from './StreamJob.ts';
import usage from './usage.txt?raw';

/** The main class of the streaming jar. */
export class HadoopStreaming {
  static {
    defineClass(this, STREAMING_MAIN_CLASS);
  }

  static main(args: string[]): number {
    const { out, err } = standardStreams();
    if (args.length === 0) {
      err.println('No Arguments Given!');
      out.print(usage);
      return 1;
    }
    const status = ToolRunner.run(new StreamJob(), args[0].toLowerCase() === 'streamjob' ? args.slice(1) : args);
    if (status !== 0) err.println('Streaming Command Failed!');
    return status;
  }
}
