import { ContentOutputStream, type ContentSink } from '../../java/library/io/ContentOutputStream.ts';
import { IOException } from '../../java/library/io/exceptions.ts';
import { defineClass } from '../../java/runtime/classes.ts';
import { sizeOf } from '../../storage/content.ts';
import { Syncable } from './interfaces.ts';
import type { Statistics } from './Statistics.ts';

export interface FileSink extends ContentSink {
  /** Follows `hflush`. */
  sync?(): void;
}

/** The stream inside the FSDataOutputStream of either file system. */
export class FileWriteStream extends ContentOutputStream {
  static {
    defineClass(this, 'org.apache.hadoop.fs.FSOutputSummer', [Syncable]);
  }

  #stored: number;

  /** @param start The length of the file when it was opened. */
  constructor(
    private readonly file: FileSink,
    statistics: Statistics,
    start = 0,
  ) {
    super({
      append: (content) => {
        file.append(content);
        this.#stored += sizeOf(content);
        statistics.incrementBytesWritten(sizeOf(content));
      },
      close: () => file.close?.(),
    });
    this.#stored = start;
  }

  get position(): number {
    return this.#stored + this.buffered;
  }

  /** As in Hadoop, a plain flush shows readers nothing. */
  override flush(): void {}

  hflush(): void {
    this.checkOpen();
    this.drain();
    this.file.sync?.();
  }

  hsync(): void {
    this.hflush();
  }

  protected override closedFailure(): IOException {
    return new ClosedChannelException();
  }
}

class ClosedChannelException extends IOException {
  static {
    defineClass(this, 'java.nio.channels.ClosedChannelException');
  }
}
