import { ReflectiveOperationException, RuntimeException } from '../../java/library/lang/exceptions.ts';
import { InvocationTargetException } from '../../java/library/lang/reflect/exceptions.ts';
import { toThrowable } from '../../java/library/lang/thrown.ts';
import { type Class, defineClass, instantiate, libraryClass } from '../../java/runtime/classes.ts';
import { classOf, isInstance } from '../../java/runtime/objects.ts';
import { Configurable } from '../conf/Configurable.ts';
import type { Configuration } from '../conf/Configuration.ts';
import { loadSubsystem } from '../conf/registry.ts';
import { DataInputBuffer } from '../io/DataInputBuffer.ts';
import { DataOutputBuffer } from '../io/DataOutputBuffer.ts';
import type { Writable } from '../io/Writable.ts';

/** How Hadoop makes mappers, reducers, keys and values from their classes. */
export class ReflectionUtils {
  static {
    defineClass(this, 'org.apache.hadoop.util.ReflectionUtils');
  }

  /** Calls the constructor without arguments, then `setConf` if the class has one. */
  static newInstance<Instance>(
    type: Class<Instance>,
    conf: Configuration | null,
    _types?: Class[],
    ...args: unknown[]
  ): Instance {
    const instance = construct(type, args);
    ReflectionUtils.setConf(instance, conf);
    return instance;
  }

  static setConf(target: unknown, conf: Configuration | null): void {
    if (conf === null) return;
    // Hadoop loads JobConf here, which brings MapReduce's settings with it.
    loadSubsystem('mapred');
    if (isInstance(target, Configurable)) target.setConf(conf);
    configureForOldApi(target, conf);
  }

  static getClass<Value>(value: Value): Class<Value> {
    return classOf(value);
  }

  /** Copies one Writable into another by way of its bytes. */
  static copy<Value extends Writable>(_conf: Configuration | null, source: Value, target: Value): Value {
    ReflectionUtils.cloneWritableInto(target, source);
    return target;
  }

  static cloneWritableInto(target: Writable, source: Writable): void {
    const out = new DataOutputBuffer();
    source.write(out);
    const input = new DataInputBuffer();
    input.reset(out.getData(), out.getLength());
    target.readFields(input);
  }
}

function construct<Instance>(type: Class<Instance>, args: unknown[]): Instance {
  try {
    return instantiate(type, ...args);
  } catch (error) {
    const thrown = toThrowable(error);
    throw new RuntimeException(
      thrown instanceof ReflectiveOperationException ? thrown : new InvocationTargetException(thrown),
    );
  }
}

/** The old API is looked up by name: nothing can need it unless it has been loaded. */
function configureForOldApi(target: unknown, conf: Configuration): void {
  const jobConf = libraryClass('org.apache.hadoop.mapred.JobConf');
  const configurable = libraryClass('org.apache.hadoop.mapred.JobConfigurable');
  if (!jobConf || !configurable || !isInstance(conf, jobConf) || !isInstance(target, configurable)) return;
  try {
    (target as { configure(conf: unknown): void }).configure(conf);
  } catch (error) {
    throw new RuntimeException('Error in configuring object', new InvocationTargetException(toThrowable(error)));
  }
}
