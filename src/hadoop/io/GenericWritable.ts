import type { DataInput } from '../../java/library/io/DataInput.ts';
import type { DataOutput } from '../../java/library/io/DataOutput.ts';
import { IOException } from '../../java/library/io/exceptions.ts';
import { RuntimeException } from '../../java/library/lang/exceptions.ts';
import { type Class, defineClass } from '../../java/runtime/classes.ts';
import { classOf, nameOfClass, stringOf } from '../../java/runtime/objects.ts';
import { Configured } from '../conf/Configured.ts';
import { Writable } from './Writable.ts';
import { readWritable } from './WritableFactories.ts';

/** Holds a value of one of several classes, which a subclass lists in `getTypes`. */
export abstract class GenericWritable extends Configured implements Writable {
  static {
    defineClass(this, 'org.apache.hadoop.io.GenericWritable', [Writable]);
  }

  #index = -1;
  #instance: Writable | null = null;

  protected abstract getTypes(): Class<Writable>[];

  get(): Writable | null {
    return this.#instance;
  }

  set(instance: Writable): void {
    const type = classOf(instance);
    this.#instance = instance;
    this.#index = this.getTypes().indexOf(type);
    if (this.#index < 0)
      throw new RuntimeException(`The type of instance is: class ${nameOfClass(type)}, which is NOT registered.`);
  }

  write(out: DataOutput): void {
    if (this.#index < 0) {
      throw new IOException(
        `The GenericWritable has NOT been set correctly. type=-1, instance=${stringOf(this.#instance)}`,
      );
    }
    out.writeByte(this.#index);
    this.#instance!.write(out);
  }

  readFields(input: DataInput): void {
    this.#index = input.readUnsignedByte();
    this.#instance = readWritable(input, this.getTypes()[this.#index], this.getConf());
  }

  override toString(): string {
    if (!this.#instance) return 'GW[(null)]';
    return `GW[class=${nameOfClass(classOf(this.#instance))},value=${stringOf(this.#instance)}]`;
  }
}
