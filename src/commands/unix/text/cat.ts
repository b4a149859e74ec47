import { FileWriter } from '../../../shell/streams/FileWriter.ts';
import type { ByteString } from '../../../shell/text/byteStrings.ts';
import type { Call } from '../toolkit/Call.ts';
import { bare } from '../toolkit/failures.ts';
import { tool } from '../toolkit/tool.ts';

export const cat = tool({
  name: 'cat',
  usage: '[OPTION]... [FILE]...',
  summary: 'Print files one after another. With no file, copy what you type until Ctrl+D.',
  options: {
    '-n, --number': 'number the lines',
    '-b, --number-nonblank': 'number the lines that are not empty',
    '-s, --squeeze-blank': 'print one empty line in place of several',
    '-v, --show-nonprinting': 'show control characters as ^M and the like',
    '-E, --show-ends': 'show the end of each line as $',
    '-T, --show-tabs': 'show tabs as ^I',
    '-A, --show-all': 'the same as -vET',
    '-e': 'the same as -vE',
    '-t': 'the same as -vT',
  },
  run(call) {
    const decorate = call.options.has('-n', '-b', '-s', '-v', '-E', '-T', '-A', '-e', '-t')
      ? decorator(call)
      : undefined;
    return call.eachInput(async (input, name) => {
      const { stdout } = call.process;
      if (stdout instanceof FileWriter && input.size && name !== '-' && stdout.path === call.files.resolve(name)) {
        await call.fail(`${bare(name)}: input file is output file`);
      } else if (decorate) {
        const reader = call.lines(input);
        for await (const lines of reader)
          call.print(lines.map((line) => decorate(line, !reader.isUnterminated)).join(''));
      } else {
        for await (const chunk of call.chunks(input)) await call.write(chunk);
      }
    });
  },
});

export function visibleByte(byte: ByteString): string {
  const code = byte.charCodeAt(0);
  if (code >= 0x80) return `M-${visibleByte(String.fromCharCode(code - 0x80))}`;
  return code < 0x20 || code === 0x7f ? `^${String.fromCharCode(code ^ 0x40)}` : byte;
}

function decorator({ options }: Call): (line: ByteString, ended: boolean) => ByteString {
  const showsControls = options.has('-v', '-A', '-e', '-t');
  const showsTabs = options.has('-T', '-A', '-t');
  const showsEnds = options.has('-E', '-A', '-e');
  const [numbersAll, numbersText, squeezes] = [
    options.has('-n') && !options.has('-b'),
    options.has('-b'),
    options.has('-s'),
  ];
  let number = 0;
  let afterEmpty = false;
  let midLine = false;
  return (line, ended) => {
    const isEmpty = line === '' && !midLine;
    if (squeezes && isEmpty && afterEmpty) return '';
    const label = !midLine && (numbersAll || (numbersText && !isEmpty)) ? `${String(++number).padStart(6)}\t` : '';
    [afterEmpty, midLine] = [isEmpty, !ended];
    let shown = showsControls ? line.replace(/[^\t -~]/g, visibleByte) : line;
    if (showsTabs) shown = shown.replaceAll('\t', '^I');
    if (showsEnds && ended) shown = `${shown.replace(/\r$/, '^M')}$`;
    return label + shown + (ended ? '\n' : '');
  };
}
