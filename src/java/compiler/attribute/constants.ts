// The values of constant expressions (JLS 15.29).
import { doubleToString, floatToString } from '../../library/lang/floatingText.ts';
import { stringType } from '../model/library.ts';
import { charType, doubleType, floatType, intType, longType, type Constant, type Type } from '../model/types.ts';
import type { BinaryOperator, UnaryOperator } from '../syntax/tree.ts';

/** A constant after a cast or an assignment; undefined if it is no longer one. */
export function convertConstant(value: Constant | undefined, target: Type): Constant | undefined {
  if (typeof value === 'string') return target === stringType ? value : undefined;
  if (value === undefined || target.kind !== 'primitive') return undefined;
  if (typeof value === 'boolean') return target.name === 'boolean' ? value : undefined;
  switch (target.name) {
    case 'boolean':
      return undefined;
    case 'double':
      return Number(value);
    case 'float':
      return typeof value === 'bigint' ? longToFloat(value) : Math.fround(value);
    case 'long':
      return typeof value === 'bigint' ? value : saturate(value, 64n);
    case 'int':
      return toInt(value);
    case 'short':
      return (toInt(value) << 16) >> 16;
    case 'byte':
      return (toInt(value) << 24) >> 24;
    case 'char':
      return toInt(value) & 0xffff;
  }
}

function toInt(value: number | bigint): number {
  return Number(typeof value === 'bigint' ? BigInt.asIntN(32, value) : saturate(value, 32n));
}

function saturate(value: number, bits: bigint): bigint {
  const limit = 1n << (bits - 1n);
  if (Number.isNaN(value)) return 0n;
  if (value >= limit) return limit - 1n;
  return value <= -limit ? -limit : BigInt(Math.trunc(value));
}

/** Going through a double would round twice; a sticky low bit keeps the first rounding from deciding the second. */
function longToFloat(value: bigint): number {
  const isExact = Number.isSafeInteger(Number(value)) || (value & 0x7ffn) === 0n;
  return Math.fround(Number(isExact ? value : (value & ~0x7ffn) | 0x800n));
}

export function constantText(value: Constant, type: Type): string {
  if (typeof value !== 'number') return String(value);
  if (type === charType) return String.fromCharCode(value);
  if (type === floatType) return floatToString(value);
  return type === doubleType ? doubleToString(value) : String(value);
}

export function foldUnary(operator: UnaryOperator, type: Type, value: Constant): Constant | undefined {
  if (typeof value === 'boolean') return !value;
  if (typeof value === 'string' || operator === '++' || operator === '--') return undefined;
  if (operator === '+') return value;
  if (typeof value === 'bigint') return BigInt.asIntN(64, operator === '-' ? -value : ~value);
  if (operator === '~') return ~value;
  return type === intType ? -value | 0 : -value;
}

/** @param type The type in which the operator works, and that the left operand already has. */
export function foldBinary(
  operator: BinaryOperator,
  type: Type,
  left: Constant,
  right: Constant,
): Constant | undefined {
  switch (operator) {
    case '==':
      return left === right;
    case '!=':
      return left !== right;
    case '<':
      return left < right;
    case '<=':
      return left <= right;
    case '>':
      return left > right;
    case '>=':
      return left >= right;
  }
  if (typeof left === 'boolean')
    return operator === '^' ? left !== right : operator.startsWith('&') ? left && right : left || right;
  if (type !== intType && type !== longType)
    return convertConstant(foldFloating(operator, Number(left), Number(right)), type);
  const bits = type === longType ? 64 : 32;
  const result = foldIntegral(operator, BigInt(left), BigInt(right), bits);
  return result === undefined ? undefined : convertConstant(BigInt.asIntN(bits, result), type);
}

function foldFloating(operator: BinaryOperator, left: number, right: number): number {
  switch (operator) {
    case '+':
      return left + right;
    case '-':
      return left - right;
    case '*':
      return left * right;
    case '/':
      return left / right;
    default:
      return left % right;
  }
}

function foldIntegral(operator: BinaryOperator, left: bigint, right: bigint, bits: number): bigint | undefined {
  const distance = right & BigInt(bits - 1);
  switch (operator) {
    case '+':
      return left + right;
    case '-':
      return left - right;
    case '*':
      return left * right;
    case '/':
      return right === 0n ? undefined : left / right;
    case '%':
      return right === 0n ? undefined : left % right;
    case '&':
      return left & right;
    case '|':
      return left | right;
    case '^':
      return left ^ right;
    case '<<':
      return left << distance;
    case '>>':
      return left >> distance;
    default:
      return BigInt.asUintN(bits, left) >> distance;
  }
}
