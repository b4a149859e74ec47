import { toBytes } from '../../../platform/bytes.ts';
import { host } from '../../../platform/remote.ts';
import { stringOf } from '../../runtime/objects.ts';

function show(value: unknown): string {
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) return `[${value.map(show).join(', ')}]`;
  if (value instanceof Map || value instanceof Set) return show([...value]);
  if (Object.getPrototypeOf(value) !== Object.prototype) return stringOf(value);
  const fields = Object.entries(value).map(([name, field]) => `${name}: ${show(field)}`);
  return `{ ${fields.join(', ')} }`;
}

const printTo =
  (descriptor: 1 | 2) =>
  (...values: unknown[]): void => {
    host().print(descriptor, toBytes(`${values.map(show).join(' ')}\n`));
  };

/** The `console` of a TypeScript job: its `System.out` and `System.err`. */
export const jobConsole = { log: printTo(1), info: printTo(1), debug: printTo(1), warn: printTo(2), error: printTo(2) };
