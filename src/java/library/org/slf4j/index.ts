import { isJavaArray } from '../../../runtime/arrays.ts';
import { type Class, defineClass, defineInterface } from '../../../runtime/classes.ts';
import { stringOf } from '../../../runtime/objects.ts';
import { Throwable } from '../../lang/Throwable.ts';
import { Arrays } from '../../util/Arrays.ts';
import type { LevelName } from '../apache/log4j/backend.ts';
import { logAt, loggerName, NamedLog } from '../apache/log4j/NamedLog.ts';

/** Fills each `{}` in a message with the next argument. An exception comes last. */
export class Logger extends NamedLog {
  static {
    defineInterface(this, 'org.slf4j.Logger');
  }

  static readonly ROOT_LOGGER_NAME = 'ROOT';

  override [logAt](level: LevelName, [pattern, ...values]: unknown[]): void {
    const thrown = values.at(-1) instanceof Throwable ? values.pop() : undefined;
    const fill = (slot: string): string => {
      if (values.length === 0) return slot;
      return slot === '{}' ? show(values.shift()) : '{}';
    };
    super[logAt](level, [stringOf(pattern).replace(/\\?\{\}/g, fill), thrown]);
  }
}

const show = (value: unknown): string =>
  isJavaArray(value) ? Arrays.deepToString([value]).slice(1, -1) : stringOf(value);

export class LoggerFactory {
  static {
    defineClass(this, 'org.slf4j.LoggerFactory');
  }

  static getLogger(owner: string | Class): Logger {
    return new Logger(loggerName(owner));
  }
}
