import { Closeable } from '../../java/library/io/interfaces.ts';
import { Base64 } from '../../java/library/util/Base64.ts';
import { withComponent } from '../../java/runtime/arrays.ts';
import { type Class, defineClass, defineInterface } from '../../java/runtime/classes.ts';
import type { Configuration } from '../conf/Configuration.ts';
import { DataInputBuffer } from './DataInputBuffer.ts';
import { DataOutputBuffer } from './DataOutputBuffer.ts';
import type { Writable } from './Writable.ts';
import { readWritable } from './WritableFactories.ts';

export abstract class Stringifier extends Closeable {
  static {
    defineInterface(this, 'org.apache.hadoop.io.Stringifier');
  }
}

/** Turns Writables into text and back, so that they can travel in a Configuration. */
export class DefaultStringifier<Value extends Writable> extends Stringifier {
  static {
    defineClass(this, 'org.apache.hadoop.io.DefaultStringifier');
  }

  constructor(
    private readonly conf: Configuration,
    private readonly type: Class<Value>,
  ) {
    super();
  }

  static store(conf: Configuration, value: Writable, name: string): void {
    conf.set(name, encode(value));
  }

  static load<Value extends Writable>(conf: Configuration, name: string, type: Class<Value>): Value {
    return new DefaultStringifier(conf, type).fromString(conf.get(name)!);
  }

  static storeArray(conf: Configuration, values: Writable[], name: string): void {
    conf.set(name, values.map((value) => `${encode(value)},`).join(''));
  }

  static loadArray<Value extends Writable>(conf: Configuration, name: string, type: Class<Value>): Value[] {
    const stringifier = new DefaultStringifier(conf, type);
    return withComponent(
      Array.from(conf.getStringCollection(name), (text) => stringifier.fromString(text)),
      type,
    );
  }

  fromString(text: string): Value {
    const bytes = Base64.getDecoder().decode(text);
    const input = new DataInputBuffer();
    input.reset(bytes, bytes.length);
    return readWritable(input, this.type, this.conf);
  }

  toString$Object(value: Value): string {
    return encode(value);
  }

  close(): void {}
}

function encode(value: Writable): string {
  const out = new DataOutputBuffer();
  value.write(out);
  return Base64.getEncoder().encodeToString(out.getData().subarray(0, out.getLength()));
}
