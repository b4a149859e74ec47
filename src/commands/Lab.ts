import type { MachineParts } from '../cluster/MachineParts.ts';

/** The machine that a command runs on. */
export type Lab = MachineParts;
