import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The built site, which lies beside the built command. */
export const siteBeside = (entryUrl: string): string => join(dirname(fileURLToPath(entryUrl)), '..', 'site');
