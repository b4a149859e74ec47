import type { Command } from '../Command.ts';

export const unixCommands: readonly Command[] = [];
