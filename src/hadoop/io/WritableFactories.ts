import type { DataInput } from '../../java/library/io/DataInput.ts';
import { type Class, defineClass, defineInterface } from '../../java/runtime/classes.ts';
import { perProgram } from '../../platform/program.ts';
import type { Configuration } from '../conf/Configuration.ts';
import { ReflectionUtils } from '../util/ReflectionUtils.ts';
import type { Writable } from './Writable.ts';

export abstract class WritableFactory {
  static {
    defineInterface(this, 'org.apache.hadoop.io.WritableFactory', { functional: 'newInstance' });
  }

  abstract newInstance(): Writable;
}

const factories = perProgram(() => new Map<Class, WritableFactory>());

export class WritableFactories {
  static {
    defineClass(this, 'org.apache.hadoop.io.WritableFactories');
  }

  static setFactory(type: Class, factory: WritableFactory): void {
    factories().set(type, factory);
  }

  static getFactory(type: Class): WritableFactory | null {
    return factories().get(type) ?? null;
  }

  static newInstance<Value extends Writable>(type: Class<Value>, conf: Configuration | null = null): Value {
    const made = factories().get(type)?.newInstance();
    if (!made) return ReflectionUtils.newInstance(type, conf);
    ReflectionUtils.setConf(made, conf);
    return made as Value;
  }
}

/** Makes a Writable and fills it. */
export function readWritable<Value extends Writable>(
  input: DataInput,
  type: Class<Value>,
  conf: Configuration | null = null,
): Value {
  const value = WritableFactories.newInstance(type, conf);
  value.readFields(input);
  return value;
}
