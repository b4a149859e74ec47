import { defineClass } from '../../runtime/classes.ts';
import { hashOfString } from '../../runtime/objects.ts';

export class Package {
  static {
    defineClass(this, 'java.lang.Package');
  }

  readonly #name: string;

  constructor(name: string) {
    this.#name = name;
  }

  getName(): string {
    return this.#name;
  }

  equals(other: unknown): boolean {
    return other instanceof Package && other.#name === this.#name;
  }

  hashCode(): number {
    return hashOfString(this.#name);
  }

  toString(): string {
    return `package ${this.#name}`;
  }
}
