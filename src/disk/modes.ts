export const READ = 4;
export const WRITE = 2;
export const EXECUTE = 1;
export const STICKY = 0o1000;
export const ALL_MODE_BITS = 0o7777;
export const DEFAULT_UMASK = 0o022;

const CLASS_BITS: Readonly<Record<string, number>> = { u: 0o4700, g: 0o2070, o: 0o1007, a: ALL_MODE_BITS };
const PERMISSION_BITS: Readonly<Record<string, number>> = { r: 0o444, w: 0o222, x: 0o111, s: 0o6000, t: STICKY };
const CLASS_SHIFTS: Readonly<Record<string, number>> = { u: 6, g: 3, o: 0 };

/** As `ls -l` shows it, without the file's kind: `rwxr-xr-x`. */
export function describeMode(mode: number): string {
  const triples = [6, 3, 0].map((shift) => {
    const bits = mode >> shift;
    const executeMarks = mode & (STICKY << (shift / 3)) ? (shift === 0 ? 'Tt' : 'Ss') : '-x';
    return (bits & READ ? 'r' : '-') + (bits & WRITE ? 'w' : '-') + executeMarks[bits & EXECUTE];
  });
  return triples.join('');
}

/** The mode after a change written as for `chmod`, such as `750` or `u+x,go-w`. Undefined if that is malformed. */
export function applyMode(change: string, mode: number, { isDirectory = false, umask = 0 } = {}): number | undefined {
  if (/^0*[0-7]{1,4}$/.test(change)) return Number.parseInt(change, 8);
  let result = mode;
  const bitsOf = (letter: string): number => {
    if (letter === 'X') return isDirectory || result & PERMISSION_BITS.x ? PERMISSION_BITS.x : 0;
    return PERMISSION_BITS[letter] ?? ((result >> CLASS_SHIFTS[letter]) & 7) * 0o111;
  };
  for (const clause of change.split(',')) {
    const [, classes, actions] = /^([ugoa]*)((?:[-+=](?:[ugo]|[rwxXst]*))+)$/.exec(clause) ?? [];
    if (actions === undefined) return undefined;
    const named = union(classes || 'a', (letter) => CLASS_BITS[letter]);
    for (const [, operator, letters] of actions.matchAll(/([-+=])(\w*)/g)) {
      const bits = union(letters, bitsOf) & named & ~(classes ? 0 : umask);
      if (operator === '=') result &= ~named;
      result = operator === '-' ? result & ~bits : result | bits;
    }
  }
  return result;
}

const union = (letters: string, bitsOf: (letter: string) => number): number =>
  Array.from(letters).reduce((bits, letter) => bits | bitsOf(letter), 0);
