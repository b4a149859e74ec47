import { defineInterface } from '../../java/runtime/classes.ts';
import type { Path } from './Path.ts';

/** Chooses which paths a listing or a job's input includes. */
export abstract class PathFilter {
  static {
    defineInterface(this, 'org.apache.hadoop.fs.PathFilter', { functional: 'accept', recognisedBy: ['accept'] });
  }

  abstract accept(path: Path): boolean;
}

/** An iterator whose steps may fail with an IOException. */
export abstract class RemoteIterator<Item> {
  static {
    defineInterface(this, 'org.apache.hadoop.fs.RemoteIterator');
  }

  abstract hasNext(): boolean;
  abstract next(): Item;

  *[Symbol.iterator](): Generator<Item> {
    while (this.hasNext()) yield this.next();
  }
}

export abstract class Seekable {
  static {
    defineInterface(this, 'org.apache.hadoop.fs.Seekable');
  }

  abstract seek(position: bigint | number): void;
  abstract getPos(): bigint;
  abstract seekToNewSource(position: bigint | number): boolean;
}

export abstract class PositionedReadable {
  static {
    defineInterface(this, 'org.apache.hadoop.fs.PositionedReadable');
  }

  abstract read(position: bigint | number, buffer: Uint8Array, offset: number, length: number): number;
  abstract readFully(position: bigint | number, buffer: Uint8Array, offset?: number, length?: number): void;
}

export abstract class Syncable {
  static {
    defineInterface(this, 'org.apache.hadoop.fs.Syncable');
  }

  abstract hflush(): void;
  abstract hsync(): void;
}
