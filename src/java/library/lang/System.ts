import { currentProgram, currentTime, ProgramExit } from '../../../platform/program.ts';
import { defineClass } from '../../runtime/classes.ts';
import { hashOfString, identityHashOf } from '../../runtime/objects.ts';
import { arraycopy } from './arraycopy.ts';
import { systemProperties } from './properties.ts';

export class System {
  static {
    defineClass(this, 'java.lang.System');
  }

  static readonly arraycopy = arraycopy;

  static currentTimeMillis(): bigint {
    return BigInt(Math.floor(currentTime()));
  }

  static nanoTime(): bigint {
    return System.currentTimeMillis() * 1_000_000n;
  }

  static exit(status: number): never {
    throw new ProgramExit(status);
  }

  static getProperty(key: string, fallback: string | null = null): string | null {
    return systemProperties().get(key) ?? fallback;
  }

  static setProperty(key: string, value: string): string | null {
    const previous = System.getProperty(key);
    systemProperties().set(key, value);
    return previous;
  }

  static clearProperty(key: string): string | null {
    const previous = System.getProperty(key);
    systemProperties().delete(key);
    return previous;
  }

  static getenv(name: string): string | null {
    const { environment } = currentProgram();
    return Object.hasOwn(environment, name) ? environment[name] : null;
  }

  static lineSeparator(): string {
    return '\n';
  }

  static identityHashCode(value: unknown): number {
    if (typeof value === 'string') return hashOfString(value);
    return value == null ? 0 : identityHashOf(value);
  }

  /** Only a hint in Java too. */
  static gc(): void {}
}
