import { Failure } from '../toolkit/failures.ts';
import { countOf } from '../toolkit/numbers.ts';
import { tool } from '../toolkit/tool.ts';

export const base64 = tool({
  name: 'base64',
  usage: '[OPTION]... [FILE]',
  summary: 'Write any bytes as letters and digits, or read them back.',
  options: { '-d, --decode': 'read them back', '-w, --wrap=COUNT': 'break lines here instead of at 76; 0 for never' },
  async run(call) {
    const [name = '-'] = call.expectOperands(0, 1);
    const text = await call.readAll(call.open(name));
    const width = countOf(call.options.value('-w') ?? '76', 'wrap size');
    if (!call.options.has('-d'))
      return call.print(width > 0 ? btoa(text).replace(new RegExp(`.{1,${width}}`, 'g'), '$&\n') : btoa(text));
    try {
      call.print(atob(text));
    } catch {
      throw new Failure('invalid input');
    }
  },
});
