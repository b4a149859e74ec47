import { defineClass } from '../../../../../runtime/classes.ts';
import { stringOf } from '../../../../../runtime/objects.ts';
import { ByteArrayInputStream } from '../../../../io/ByteArrayInputStream.ts';
import { IOException } from '../../../../io/exceptions.ts';
import { InputStream } from '../../../../io/InputStream.ts';
import type { Closeable } from '../../../../io/interfaces.ts';
import { OutputStream } from '../../../../io/OutputStream.ts';
import { Reader, readAllText } from '../../../../io/Reader.ts';
import { BufferedReader, linesOf, StringReader } from '../../../../io/readers.ts';
import type { Writer } from '../../../../io/Writer.ts';
import { type CharsetChoice, decodeText, encodeText } from '../../../../nio/charset/Charset.ts';
import { ArrayList } from '../../../../util/ArrayList.ts';
import type { List } from '../../../../util/List.ts';

type Source = InputStream | Reader | Uint8Array | string;

function textOf(source: Source, charset?: CharsetChoice | null): string {
  if (source instanceof Reader) return readAllText(source);
  return source instanceof InputStream || source instanceof Uint8Array
    ? decodeText(bytesOf(source), charset ?? undefined)
    : stringOf(source);
}

function bytesOf(source: Source, charset?: CharsetChoice | null): Uint8Array {
  if (source instanceof InputStream) return source.readAllBytes();
  return source instanceof Uint8Array ? source : encodeText(textOf(source), charset ?? undefined);
}

/** Apache Commons' helpers for streams. Hadoop has another class of this name. */
export class IOUtils {
  static {
    defineClass(this, 'org.apache.commons.io.IOUtils');
  }

  static readonly toString = textOf;

  static toByteArray(source: Source, charset?: CharsetChoice): Uint8Array {
    return bytesOf(source, charset);
  }

  static toInputStream(text: string, charset?: CharsetChoice): InputStream {
    return new ByteArrayInputStream(bytesOf(text, charset));
  }

  static readLines(source: InputStream | Reader, charset?: CharsetChoice): List<string> {
    return new ArrayList(linesOf(new BufferedReader(new StringReader(textOf(source, charset)))));
  }

  static write(source: Source | null, out: OutputStream | Writer, charset?: CharsetChoice): void {
    if (source === null) return;
    if (out instanceof OutputStream) out.write(bytesOf(source, charset));
    else out.write(textOf(source, charset));
  }

  static copy(source: InputStream | Reader, out: OutputStream | Writer, charset?: CharsetChoice): number {
    if (source instanceof InputStream && out instanceof OutputStream) return Number(source.transferTo(out));
    const text = textOf(source, charset);
    IOUtils.write(text, out, charset);
    return text.length;
  }

  static copyLarge(source: InputStream | Reader, out: OutputStream | Writer): bigint {
    return BigInt(IOUtils.copy(source, out));
  }

  static closeQuietly(...streams: (Closeable | null)[]): void {
    for (const stream of streams) {
      try {
        stream?.close();
      } catch (error) {
        if (!(error instanceof IOException)) throw error;
      }
    }
  }
}
