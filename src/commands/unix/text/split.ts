import { Failure, quoted } from '../toolkit/failures.ts';
import { countOf } from '../toolkit/numbers.ts';
import { tool } from '../toolkit/tool.ts';
import { type Amount, takeFirst } from './excerpts.ts';

export const split = tool({
  name: 'split',
  usage: '[OPTION]... [FILE [PREFIX]]',
  summary: 'Cut a file into pieces of 1000 lines, named xaa, xab and so on.',
  options: {
    '-l, --lines=COUNT': 'put this many lines in each',
    '-b, --bytes=COUNT': 'put this many bytes in each',
    '-d, --numeric-suffixes': 'number the pieces',
    '-a, --suffix-length=COUNT': 'use this many letters or digits',
    '--additional-suffix=TEXT': 'end each name with this',
  },
  async run(call) {
    const { options, files, process } = call;
    const [name = '-', prefix = 'x'] = call.expectOperands(0, 2);
    const unit = options.has('-b') ? 'bytes' : 'lines';
    const amount: Amount = {
      count: countOf(options.value('-b') ?? options.value('-l') ?? '1000', `number of ${unit}`, 1),
      unit,
      sign: '',
    };
    const alphabet = options.has('-d') ? '0123456789' : 'abcdefghijklmnopqrstuvwxyz';
    const width = countOf(options.value('-a') ?? '2', 'suffix length', 1);
    const input = call.open(name, () => `cannot open ${quoted(name)} for reading`);
    for (let piece = 0, start; (start = await input.read(process.signal)); piece++) {
      input.unread(start);
      const digits = piece.toString(alphabet.length).padStart(width, '0');
      if (digits.length > width) throw new Failure('output file suffixes exhausted');
      const suffix = digits.replace(/./g, (digit) => alphabet[Number.parseInt(digit, alphabet.length)]);
      const output = files.openOutput(prefix + suffix + (options.value('--additional-suffix') ?? ''));
      await takeFirst(call, input, amount, (bytes) => output.write(bytes));
      await files.flush();
    }
  },
});
