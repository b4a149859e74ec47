import { READ } from '../../disk/modes.ts';
import type { Files } from '../Files.ts';
import { hasWildcards, unescapeWildcards, wildcardExpression } from '../text/wildcards.ts';

/**
 * The paths that a pattern matches, sorted.
 * @param options The shell's, for `dotglob`, `globstar` and `nocaseglob`.
 */
export function matchPaths(files: Files, pattern: string, options: ReadonlySet<string> = new Set()): string[] {
  function namesIn(folder: string, component: string): string[] {
    if (!files.isDirectory(folder || '.') || !files.permits(folder || '.', READ)) return [];
    const expression = wildcardExpression(component, { ignoreCase: options.has('nocaseglob') });
    const showsHidden = component.startsWith('.') || options.has('dotglob');
    const names = files.list(folder || '.').map(({ name }) => name);
    return names.filter((name) => (showsHidden || !name.startsWith('.')) && expression.test(name));
  }

  /** @param folder Empty, or it ends in a slash. */
  function match(folder: string, [component, ...rest]: readonly string[]): string[] {
    if (component === '**' && options.has('globstar')) {
      const deeper = namesIn(folder, '*').flatMap((name) => match(`${folder}${name}/`, [component, ...rest]));
      return [...match(folder, rest.length > 0 ? rest : ['*']), ...deeper];
    }
    const names = hasWildcards(component) ? namesIn(folder, component) : [unescapeWildcards(component)];
    const paths = names.map((name) => folder + name);
    return rest.length > 0
      ? paths.flatMap((path) => match(`${path}/`, rest))
      : paths.filter((path) => files.status(path));
  }

  return match('', pattern.split('/')).sort();
}
