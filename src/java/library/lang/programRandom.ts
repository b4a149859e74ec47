import { currentProgram, perProgram } from '../../../platform/program.ts';
import { seededRandom } from '../../../platform/random.ts';

/** The source of `Math.random` and of every generator that was given no seed. */
export const programRandom = perProgram(() => seededRandom(currentProgram().seed));

export const randomInt = (): number => (programRandom()() * 2 ** 32) | 0;
