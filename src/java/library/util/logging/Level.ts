import { defineClass } from '../../../runtime/classes.ts';
import { IllegalArgumentException } from '../../lang/exceptions.ts';

export class Level {
  static {
    defineClass(this, 'java.util.logging.Level');
  }

  static readonly OFF = new Level('OFF', 0x7fffffff);
  static readonly SEVERE = new Level('SEVERE', 1000);
  static readonly WARNING = new Level('WARNING', 900);
  static readonly INFO = new Level('INFO', 800);
  static readonly CONFIG = new Level('CONFIG', 700);
  static readonly FINE = new Level('FINE', 500);
  static readonly FINER = new Level('FINER', 400);
  static readonly FINEST = new Level('FINEST', 300);
  static readonly ALL = new Level('ALL', -0x80000000);

  readonly #name: string;
  readonly #value: number;

  constructor(name: string, value: number) {
    this.#name = name;
    this.#value = value;
  }

  static parse(name: string): Level {
    const level: unknown = Reflect.get(Level, name);
    if (level instanceof Level) return level;
    throw new IllegalArgumentException(`Bad level "${name}"`);
  }

  getName(): string {
    return this.#name;
  }

  getLocalizedName(): string {
    return this.#name;
  }

  intValue(): number {
    return this.#value;
  }

  toString(): string {
    return this.#name;
  }
}
