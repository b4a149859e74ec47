import type { Output } from '../../../platform/streams.ts';
import { bare } from '../toolkit/failures.ts';
import { tool } from '../toolkit/tool.ts';

export const tee = tool({
  name: 'tee',
  usage: '[OPTION]... [FILE]...',
  summary: 'Copy the input to the output and to each file.',
  options: { '-a, --append': 'add to the files instead of replacing them' },
  async run(call) {
    const outputs: Output[] = [];
    const append = call.options.has('-a');
    for (const name of call.operands)
      await call.attempt(bare(name), () => outputs.push(call.files.openOutput(name, { append })));
    for await (const chunk of call.chunks(call.stdin)) {
      // Whoever is given bytes may keep them, so each gets a copy.
      for (const output of outputs) await output.write(chunk.slice());
      await call.write(chunk);
    }
  },
});
