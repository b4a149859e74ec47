import { defineClass } from '../../runtime/classes.ts';
import { Serializable } from '../io/interfaces.ts';
import { systemClass } from '../util/onDemand.ts';
import { Comparable } from './interfaces.ts';

export class JavaBoolean {
  static {
    defineClass(this, 'java.lang.Boolean', [Comparable, Serializable]);
  }

  static readonly TRUE = new JavaBoolean(true);
  static readonly FALSE = new JavaBoolean(false);

  readonly value: boolean;

  constructor(value: boolean | string | null) {
    this.value = typeof value === 'boolean' ? value : JavaBoolean.parseBoolean(value);
  }

  static parseBoolean(text: string | null): boolean {
    return text?.toLowerCase() === 'true';
  }

  static valueOf(value: boolean | string | null): JavaBoolean {
    return (typeof value === 'boolean' ? value : JavaBoolean.parseBoolean(value))
      ? JavaBoolean.TRUE
      : JavaBoolean.FALSE;
  }

  static toString(value: boolean): string {
    return `${value}`;
  }

  static hashCode(value: boolean): number {
    return value ? 1231 : 1237;
  }

  static compare(left: boolean, right: boolean): number {
    return Number(left) - Number(right);
  }

  static getBoolean(property: string): boolean {
    return JavaBoolean.parseBoolean(systemClass().getProperty(property));
  }

  static logicalAnd(left: boolean, right: boolean): boolean {
    return left && right;
  }

  static logicalOr(left: boolean, right: boolean): boolean {
    return left || right;
  }

  static logicalXor(left: boolean, right: boolean): boolean {
    return left !== right;
  }

  booleanValue(): boolean {
    return this.value;
  }

  hashCode(): number {
    return JavaBoolean.hashCode(this.value);
  }

  equals(other: unknown): boolean {
    return other instanceof JavaBoolean && other.value === this.value;
  }

  compareTo(other: JavaBoolean): number {
    return JavaBoolean.compare(this.value, other.value);
  }

  toString(): string {
    return `${this.value}`;
  }
}
