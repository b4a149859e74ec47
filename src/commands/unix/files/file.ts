import { type ByteString, packBytes } from '../../../shell/text/byteStrings.ts';
import { alignRows } from '../toolkit/columns.ts';
import { tool } from '../toolkit/tool.ts';

const SAMPLE_BYTES = 1 << 16;
const UTF_8 = /^(?:[\0-\x7f]|[\xc2-\xdf][\x80-\xbf]|[\xe0-\xf4][\x80-\xbf]{2,3})*(?:[\xc2-\xf4][\x80-\xbf]*)?$/;

const SIGNATURES: readonly (readonly [RegExp, string])[] = [
  [/^$/, 'empty'],
  [/^\x1f\x8b/, 'gzip compressed data'],
  [/^PK\x03\x04[^]{26}META-INF\//, 'Java archive data (JAR)'],
  [/^PK\x03\x04/, 'Zip archive data'],
  [/^\xca\xfe\xba\xbe/, 'compiled Java class data'],
  [/^SEQ\x06/, 'Apache Hadoop Sequence file version 6'],
  [/^[^]{257}ustar/, 'POSIX tar archive'],
  [/^%PDF/, 'PDF document'],
  [/^\xff\xfe/, 'Unicode text, UTF-16, little-endian text'],
  [/[\0-\x06\x0e-\x1a]/, 'data'],
];

export const file = tool({
  name: 'file',
  usage: '[OPTION]... FILE...',
  summary: 'Tell what kind of file each is, with its encoding and line ends.',
  options: { '-b, --brief': 'leave out the names' },
  async run(call) {
    const { files } = call;
    const rows: string[][] = [];
    for (const name of call.expectOperands(1)) {
      const kind = files.status(name)?.kind;
      const sample = kind === 'file' ? await call.open(name).read() : null;
      const content = describe(packBytes(sample?.subarray(0, SAMPLE_BYTES) ?? new Uint8Array()));
      rows.push([
        `${name}:`,
        kind === 'file' ? content : (kind ?? `cannot open \`${name}' (No such file or directory)`),
      ]);
    }
    for (const line of alignRows(call.options.has('-b') ? rows.map((row) => row.slice(1)) : rows, ' ')) call.say(line);
  },
});

function describe(sample: ByteString): string {
  const signature = SIGNATURES.find(([pattern]) => pattern.test(sample));
  if (signature) return signature[1];
  const unicode = `Unicode text, UTF-8 ${sample.startsWith('\xef\xbb\xbf') ? '(with BOM) ' : ''}text`;
  const text = !/[\x80-\xff]/.test(sample) ? 'ASCII text' : UTF_8.test(sample) ? unicode : 'ISO-8859 text';
  const lineEnds = sample.includes('\r\n')
    ? ', with CRLF line terminators'
    : sample.includes('\n')
      ? ''
      : ', with no line terminators';
  return (/^#!.*\bbash\b/.test(sample) ? `Bourne-Again shell script, ${text} executable` : text) + lineEnds;
}
