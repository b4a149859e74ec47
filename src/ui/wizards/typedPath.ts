import { resolvePath } from '../../disk/paths.ts';
import { HOME } from '../../platform/places.ts';

/** A path of the lab's disk, read as the terminal would read it in the home folder. */
export const typedPath = (typed: string): string => resolvePath(HOME, typed.trim().replace(/^~(?=\/|$)/, HOME));
