import { currentProgram, currentTime } from '../../../platform/program.ts';
import { exit } from '../../launcher/exit.ts';
import { defineClass } from '../../runtime/classes.ts';
import { hashOfString, identityHashOf } from '../../runtime/objects.ts';
import type { InputStream } from '../io/InputStream.ts';
import type { PrintStream } from '../io/PrintStream.ts';
import { standardStreams } from '../io/standardStreams.ts';
import { HashMap } from '../util/HashMap.ts';
import type { JavaMap } from '../util/JavaMap.ts';
import { UnmodifiableMap } from '../util/unmodifiable.ts';
import { arraycopy } from './arraycopy.ts';
import { systemProperties } from './properties.ts';

export class System {
  static {
    defineClass(this, 'java.lang.System');
  }

  static readonly arraycopy = arraycopy;
  /** Ends the program. A status of 0 means success. */
  static readonly exit = exit;
  static readonly getProperties = systemProperties;

  static currentTimeMillis(): bigint {
    return BigInt(Math.floor(currentTime()));
  }

  static nanoTime(): bigint {
    return System.currentTimeMillis() * 1_000_000n;
  }

  static get in(): InputStream {
    return standardStreams().in;
  }

  static get out(): PrintStream {
    return standardStreams().out;
  }

  static get err(): PrintStream {
    return standardStreams().err;
  }

  static setIn(input: InputStream): void {
    standardStreams().in = input;
  }

  static setOut(output: PrintStream): void {
    standardStreams().out = output;
  }

  static setErr(output: PrintStream): void {
    standardStreams().err = output;
  }

  /** A program's input is a pipe, never a console. */
  static console(): null {
    return null;
  }

  static getSecurityManager(): null {
    return null;
  }

  static getProperty(key: string, fallback: string | null = null): string | null {
    return systemProperties().get(key) ?? fallback;
  }

  static setProperty(key: string, value: string): string | null {
    return systemProperties().put(key, value);
  }

  static clearProperty(key: string): string | null {
    return systemProperties().remove(key);
  }

  static getenv(): JavaMap<string, string>;
  static getenv(name: string): string | null;
  static getenv(name?: string): JavaMap<string, string> | string | null {
    const variables = new HashMap<string, string>();
    for (const [key, value] of Object.entries(currentProgram().environment)) variables.put(key, value);
    return name === undefined ? new UnmodifiableMap(variables) : variables.get(name);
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
