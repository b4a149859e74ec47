import { perProgram } from '../../../../../platform/program.ts';
import { type Class, defineClass } from '../../../../runtime/classes.ts';
import { effectiveLevel, isLogged, logState, ROOT } from './backend.ts';
import { Level, type Priority } from './Level.ts';
import { logAt, loggerName, NamedLog } from './NamedLog.ts';

export class Category extends NamedLog {
  static {
    defineClass(this, 'org.apache.log4j.Category');
  }

  log(level: Priority, ...given: unknown[]): void {
    this[logAt](level.toString(), given);
  }

  isEnabledFor(level: Priority): boolean {
    return isLogged(this.getName(), level.toString());
  }

  /** Null unless a level was set for this very logger. */
  getLevel(): Level | null {
    const name = logState().levels.get(this.getName());
    return name ? Level[name] : null;
  }

  getEffectiveLevel(): Level {
    return Level[effectiveLevel(this.getName())];
  }

  setLevel(level: Level | null): void {
    if (level) logState().levels.set(this.getName(), level.toString());
    else if (this.getName() !== ROOT) logState().levels.delete(this.getName());
  }
}

const loggers = perProgram(() => new Map<string, Logger>());

/** Writes to the log: standard error in a driver, and the task's syslog in a mapper or a reducer. */
export class Logger extends Category {
  static {
    defineClass(this, 'org.apache.log4j.Logger');
  }

  static getLogger(owner: string | Class): Logger {
    const name = loggerName(owner);
    if (!loggers().has(name)) loggers().set(name, new Logger(name));
    return loggers().get(name)!;
  }

  static getRootLogger(): Logger {
    return Logger.getLogger(ROOT);
  }
}

export class LogManager {
  static {
    defineClass(this, 'org.apache.log4j.LogManager');
  }

  static getLogger(owner: string | Class): Logger {
    return Logger.getLogger(owner);
  }

  static getRootLogger(): Logger {
    return Logger.getRootLogger();
  }
}
