// The machine reports facts and draws no conclusions. The coach, which lies above it, does that.
import type { Lab } from '../commands/Lab.ts';
import type { JobObservation } from '../hadoop/execution/observations.ts';
import type { Launch } from '../platform/program.ts';
import type { CommandEnded } from '../shell/observations.ts';

export type Observation = CommandEnded | (JobObservation & { readonly program: Launch });

/** The machine goes on when the promise resolves, so an observer that must not delay it returns none. */
export type Observer = (observation: Observation, lab: Lab) => Promise<void> | void;
