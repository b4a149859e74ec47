import { toByteString } from '../../../shell/text/byteStrings.ts';
import { Failure, Misuse } from '../toolkit/failures.ts';
import { tool } from '../toolkit/tool.ts';
import { Machine } from './Machine.ts';
import { ProgramCompiler } from './ProgramCompiler.ts';
import { ProgramParser } from './ProgramParser.ts';
import { unescapeString } from './Tokens.ts';

export const awk = tool({
  name: 'awk',
  usage: '[OPTION]... PROGRAM [FILE]...',
  summary: "Run a program on each line, split into fields, such as '{ sum += $2 } END { print sum }'.",
  options: {
    '-F SEPARATOR': 'split fields here instead of at blanks',
    '-v NAME=VALUE': 'set a variable first',
    '-f FILE': 'read the program from a file',
  },
  runsCommand: true,
  failureStatus: 2,
  async run(call) {
    const { options } = call;
    const args = [...call.operands];
    const sources = options.has('-f')
      ? await Promise.all(options.values('-f').map((name) => call.readAll(call.open(name))))
      : args.splice(0, 1).map(toByteString);
    if (sources.length === 0) throw new Misuse('no program given');
    const program = new ProgramParser(sources.join('\n')).parse();
    const machine = new Machine(call, args);
    for (const separator of options.values('-F')) machine.special.FS.value = unescapeString(toByteString(separator));
    for (const assignment of options.values('-v')) {
      if (!machine.assign(toByteString(assignment))) throw new Failure(`improper assignment: -v ${assignment}`);
    }
    new ProgramCompiler(machine, program).compile();
    return machine.run();
  },
});
