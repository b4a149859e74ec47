import { toByteString } from '../../../shell/text/byteStrings.ts';
import { describeKindAndMode, fillIn, linkCount } from '../toolkit/details.ts';
import { quoted } from '../toolkit/failures.ts';
import { formatTime } from '../toolkit/times.ts';
import { tool } from '../toolkit/tool.ts';

const EVERYTHING = '  File: %n\n  Size: %-10s\t%F\nAccess: (%a/%A)  Uid: (%5u/%8U)   Gid: (%5g/%8G)\nModify: %y';

export const stat = tool({
  name: 'stat',
  usage: '[OPTION]... FILE...',
  summary: 'Describe local files.',
  options: {
    '-c, --format=FORMAT': 'print only %n name, %s size, %a or %A mode, %U owner, %G group, %F kind, %y or %Y time',
  },
  async run(call) {
    const { files, lab, options } = call;
    for (const name of call.expectOperands(1)) {
      await call.attempt(`cannot statx ${quoted(name)}`, () => {
        const status = files.inspect(name);
        const details = {
          n: name,
          s: status.size,
          a: status.mode.toString(8),
          A: describeKindAndMode(status),
          F: status.kind === 'directory' ? 'directory' : status.size > 0 ? 'regular file' : 'regular empty file',
          h: linkCount(call, name),
          u: lab.accounts.user(status.owner)?.id,
          U: status.owner,
          g: lab.accounts.group(status.group)?.id,
          G: status.group,
          y: formatTime('%F %T.%N %z', status.modified),
          Y: formatTime('%s', status.modified),
        };
        call.printLines([fillIn(toByteString(options.value('-c') ?? EVERYTHING), details)]);
      });
    }
  },
});
