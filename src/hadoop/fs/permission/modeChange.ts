import { EXECUTE, READ, STICKY, WRITE } from '../../../hdfs/modes.ts';

/** Gives the new mode of an entry. */
export type ModeChange = (mode: number, isDirectory: boolean) => number;

interface Clause {
  readonly operator: string;
  readonly letters: string;
}

const SHIFTS = { u: 6, g: 3, o: 0 };
const BITS: Record<string, number> = { r: READ, w: WRITE, x: EXECUTE };

const apply = (operator: string, before: number, bits: number): number =>
  operator === '+' ? before | bits : operator === '-' ? before & ~bits : bits;

/**
 * Reads `u+x,go=r`. Unlike Unix, Hadoop keeps only the last clause for each class of users.
 * @param allowed What may follow an operator, as a regular expression.
 */
export function parseSymbolicMode(text: string, allowed: string): ModeChange | undefined {
  const clause = `([ugoa]*)([-+=]+)(${allowed})`;
  if (!new RegExp(`^\\s*${clause}(?:\\s*,[,\\s]*${clause})*[,\\s]*$`).test(text)) return undefined;
  const clauses = new Map<number, Clause>();
  for (const [, who, operators, letters] of text.matchAll(new RegExp(clause, 'g'))) {
    for (const [name, shift] of Object.entries(SHIFTS)) {
      if (/^$|a/.test(who) || who.includes(name)) clauses.set(shift, { operator: operators.at(-1)!, letters });
    }
  }
  return (mode, isDirectory) => {
    const mayExecute = isDirectory || (mode & 0o111) !== 0;
    let changed = mode;
    for (const [shift, { operator, letters }] of clauses) {
      let bits = letters.split('').reduce((sum, letter) => sum | (BITS[letter] ?? 0), 0);
      if (letters.includes('X') && (mayExecute || operator === '-')) bits |= EXECUTE;
      changed = (changed & ~(7 << shift)) | (apply(operator, (mode >> shift) & 7, bits) << shift);
      if (shift !== SHIFTS.o) continue;
      changed = (changed & ~STICKY) | apply(operator, mode & STICKY, letters.includes('t') ? STICKY : 0);
    }
    return changed;
  };
}

/** Three digits, after at most a 0 or a 1. */
export function parseOctalMode(text: string): number | undefined {
  const digits = /^\s*\+?([01]?[0-7]{3})\s*$/.exec(text)?.[1];
  return digits === undefined ? undefined : parseInt(digits, 8);
}
