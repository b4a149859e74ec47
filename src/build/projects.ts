import { WORKSPACE } from '../platform/places.ts';

/** The folder of the project that a path is in. A project is any folder of the workspace. */
export function projectOf(path: string): string | undefined {
  if (!path.startsWith(`${WORKSPACE}/`)) return undefined;
  const end = path.indexOf('/', WORKSPACE.length + 1);
  return end < 0 ? undefined : path.slice(0, end);
}
