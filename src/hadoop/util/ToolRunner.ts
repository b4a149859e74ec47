import type { PrintStream } from '../../java/library/io/PrintStream.ts';
import { standardStreams } from '../../java/library/io/standardStreams.ts';
import { defineClass } from '../../java/runtime/classes.ts';
import { Configuration } from '../conf/Configuration.ts';
import { GenericOptionsParser } from './GenericOptionsParser.ts';
import type { Tool } from './Tool.ts';

/** Starts a `Tool`. */
export class ToolRunner {
  static {
    defineClass(this, 'org.apache.hadoop.util.ToolRunner');
  }

  /** Puts the generic options into the tool's configuration, runs it on the other arguments and returns its status. */
  static run(
    ...given: [tool: Tool, args: string[]] | [conf: Configuration | null, tool: Tool, args: string[]]
  ): number {
    if (given.length === 2) return ToolRunner.run(given[0].getConf(), ...given);
    const [conf, tool, args] = given;
    const parser = new GenericOptionsParser(conf ?? new Configuration(), args);
    tool.setConf(parser.getConfiguration());
    return tool.run(parser.getRemainingArgs());
  }

  static printGenericCommandUsage(out: PrintStream): void {
    GenericOptionsParser.printGenericCommandUsage(out);
  }

  /** Asks until the answer is yes or no. */
  static confirmPrompt(prompt: string): boolean {
    const { in: input, err } = standardStreams();
    for (;;) {
      err.print(`${prompt} (Y or N) `);
      let answer = '';
      let byte = input.read();
      for (; byte >= 0 && byte !== 10; byte = input.read()) answer += String.fromCharCode(byte);
      if (/^y(es)?$/i.test(answer)) return true;
      if (/^no?$/i.test(answer) || byte < 0) return false;
      err.println(`Invalid input: ${answer}`);
    }
  }
}
