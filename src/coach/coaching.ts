import type { Lab } from '../commands/Lab.ts';
import type { Observation } from '../engine/observations.ts';
import type { Note } from '../platform/note.ts';
import type { Coach } from './Coach.ts';

/** An observer for one machine. The coach's code is fetched with the first observation, not with the first screen. */
export function coaching(say: (note: Note) => void): (observation: Observation, lab: Lab) => Promise<void> {
  let coach: Promise<Coach> | undefined;
  return async (observation, lab) => {
    coach ??= import('./Coach.ts').then(({ Coach }) => new Coach(lab, say));
    await (await coach).observe(observation);
  };
}
