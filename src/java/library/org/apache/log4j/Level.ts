import { defineClass } from '../../../../runtime/classes.ts';
import { type LevelName, levelNamed, SEVERITIES } from './backend.ts';

export class Priority {
  static {
    defineClass(this, 'org.apache.log4j.Priority');
  }

  constructor(private readonly name: LevelName) {}

  toInt(): number {
    return SEVERITIES[this.name];
  }

  isGreaterOrEqual(other: Priority): boolean {
    return this.toInt() >= other.toInt();
  }

  toString(): LevelName {
    return this.name;
  }
}

export class Level extends Priority {
  static {
    defineClass(this, 'org.apache.log4j.Level');
  }

  static readonly ALL = new Level('ALL');
  static readonly TRACE = new Level('TRACE');
  static readonly DEBUG = new Level('DEBUG');
  static readonly INFO = new Level('INFO');
  static readonly WARN = new Level('WARN');
  static readonly ERROR = new Level('ERROR');
  static readonly FATAL = new Level('FATAL');
  static readonly OFF = new Level('OFF');

  static toLevel(name: string | null, fallback = Level.DEBUG): Level {
    const known = levelNamed(name ?? '');
    return known ? Level[known] : fallback;
  }
}

const { DEBUG, INFO, WARN, ERROR, FATAL } = Level;
Object.assign(Priority, { DEBUG, INFO, WARN, ERROR, FATAL });
