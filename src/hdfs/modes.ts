export const READ = 4;
export const WRITE = 2;
export const EXECUTE = 1;
export const STICKY = 0o1000;
export const ALL = READ | WRITE | EXECUTE;

/** Three bits as `r-x`. */
export const accessSymbol = (access: number): string =>
  (access & READ ? 'r' : '-') + (access & WRITE ? 'w' : '-') + (access & EXECUTE ? 'x' : '-');

/** A mode as `rwxr-xr-t`. */
export function modeSymbol(mode: number): string {
  const symbol = accessSymbol(mode >> 6) + accessSymbol(mode >> 3) + accessSymbol(mode);
  return mode & STICKY ? symbol.slice(0, -1) + (mode & EXECUTE ? 't' : 'T') : symbol;
}
