import { curly, Misuse, quoted } from '../toolkit/failures.ts';
import { countOf } from '../toolkit/numbers.ts';
import { tool } from '../toolkit/tool.ts';
import { takeFirst } from '../text/excerpts.ts';

export const dd = tool({
  name: 'dd',
  usage: '[if=FILE] [of=FILE] [bs=BYTES] [count=BLOCKS] [skip=BLOCKS] [status=none]',
  summary: 'Copy blocks of bytes. dd if=/dev/zero of=big bs=1M count=200 makes a file of two HDFS blocks.',
  async run(call) {
    const settings = new Map<string, string>();
    for (const operand of call.operands) {
      const [, key, value] = /^(if|of|bs|count|skip|status)=(.*)$/s.exec(operand) ?? [];
      if (!key) throw new Misuse(`unrecognized operand ${curly(operand)}`);
      settings.set(key, value);
    }
    const blockSize = countOf(settings.get('bs') ?? '512', 'number', 1);
    const bytesOf = (key: string, otherwise: number): number =>
      settings.has(key) ? countOf(settings.get(key)!, 'number') * blockSize : otherwise;
    const [skipped, wanted] = [bytesOf('skip', 0), bytesOf('count', Infinity)];
    const input = call.open(settings.get('if') ?? '-', (name) => `failed to open ${quoted(name)}`);
    const name = settings.get('of') ?? '/dev/stdout';
    if (!(await call.attempt(`failed to open ${quoted(name)}`, () => call.redirect(call.files.openOutput(name)))))
      return;
    let copied = 0;
    await takeFirst(call, input, { count: skipped, unit: 'bytes', sign: '' }, () => undefined);
    await takeFirst(call, input, { count: wanted, unit: 'bytes', sign: '' }, (bytes) => {
      copied += bytes.length;
      return call.write(bytes);
    });
    const records = `${Math.floor(copied / blockSize)}+${Number(copied % blockSize > 0)} records`;
    if (settings.get('status') !== 'none')
      await call.printError(`${records} in\n${records} out\n${copied} bytes copied\n`);
  },
});
