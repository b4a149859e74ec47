export const READ = 4;
export const WRITE = 2;
export const EXECUTE = 1;
export const STICKY = 0o1000;
export const ALL_MODE_BITS = 0o7777;
export const DEFAULT_UMASK = 0o022;
