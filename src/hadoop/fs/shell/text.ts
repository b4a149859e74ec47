import { GZIPInputStream } from '../../../java/library/util/zip/InflaterInputStream.ts';
import { stringOf } from '../../../java/runtime/objects.ts';
import { CompressionCodecFactory } from '../../io/compress/CompressionCodecFactory.ts';
import { SequenceFile } from '../../io/SequenceFile.ts';
import type { Writable } from '../../io/Writable.ts';
import { ReflectionUtils } from '../../util/ReflectionUtils.ts';
import { eachOpened, printAll, requireReader } from './display.ts';
import type { Invocation } from './Invocation.ts';
import type { Item } from './Item.ts';

const GZIP_MARK = '\x1f\x8b';
const SEQUENCE_FILE_MARK = 'SEQ';

/** Knows gzip and SequenceFiles by their first bytes, and other compression by the end of the name. */
export function text(shell: Invocation): void {
  eachOpened(shell, (input, item) => {
    const mark = String.fromCharCode(...input.readNBytes(SEQUENCE_FILE_MARK.length));
    input.seek(0);
    if (mark === SEQUENCE_FILE_MARK) return printRecords(shell, item);
    if (mark.startsWith(GZIP_MARK)) return printAll(shell, new GZIPInputStream(input));
    const codec =
      mark.length < GZIP_MARK.length ? null : new CompressionCodecFactory(shell.configuration).getCodec(item.path);
    printAll(shell, codec?.createInputStream(input) ?? input);
  });
}

function printRecords({ configuration, out }: Invocation, { fileSystem, path }: Item): void {
  const reader = new SequenceFile.Reader(fileSystem, path, configuration);
  const [key, value] = [reader.getKeyClass(), reader.getValueClass()].map(
    (type) => ReflectionUtils.newInstance(type, configuration) as Writable,
  );
  while (reader.next(key, value)) {
    out.println(`${stringOf(key)}\t${stringOf(value)}`);
    requireReader(out);
  }
}
