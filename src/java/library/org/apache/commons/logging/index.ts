import { type Class, defineClass, defineInterface } from '../../../../../runtime/classes.ts';
import { loggerName, NamedLog } from '../../log4j/NamedLog.ts';

export class Log extends NamedLog {
  static {
    defineInterface(this, 'org.apache.commons.logging.Log');
  }
}

export class LogFactory {
  static {
    defineClass(this, 'org.apache.commons.logging.LogFactory');
  }

  static getLog(owner: string | Class): Log {
    return new Log(loggerName(owner));
  }
}
