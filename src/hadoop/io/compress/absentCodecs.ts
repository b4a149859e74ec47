// Formats that Howdah knows by their extension but cannot read or write. Naming the format beats reading it as text.
import { UnsupportedOperationException } from '../../../java/library/lang/exceptions.ts';
import { defineClass } from '../../../java/runtime/classes.ts';
import { classOf, nameOfClass } from '../../../java/runtime/objects.ts';
import { CompressionCodec } from './CompressionCodec.ts';

abstract class AbsentCodec extends CompressionCodec {
  constructor(private readonly extension: string) {
    super();
  }

  getDefaultExtension(): string {
    return this.extension;
  }

  createOutputStream(): never {
    return this.createInputStream();
  }

  createInputStream(): never {
    throw new UnsupportedOperationException(
      `Howdah does not have ${nameOfClass(classOf(this))}, which ${this.extension} files need. Use gzip instead.`,
    );
  }
}

export class BZip2Codec extends AbsentCodec {
  static {
    defineClass(this, 'org.apache.hadoop.io.compress.BZip2Codec');
  }

  constructor() {
    super('.bz2');
  }
}

export class Lz4Codec extends AbsentCodec {
  static {
    defineClass(this, 'org.apache.hadoop.io.compress.Lz4Codec');
  }

  constructor() {
    super('.lz4');
  }
}

export class SnappyCodec extends AbsentCodec {
  static {
    defineClass(this, 'org.apache.hadoop.io.compress.SnappyCodec');
  }

  constructor() {
    super('.snappy');
  }
}

export class ZStandardCodec extends AbsentCodec {
  static {
    defineClass(this, 'org.apache.hadoop.io.compress.ZStandardCodec');
  }

  constructor() {
    super('.zst');
  }
}
