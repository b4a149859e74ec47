import { readdirSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';

export interface LibraryPackage {
  /** As a TypeScript job imports it, such as `hadoop/io`. */
  readonly module: string;
  readonly index: string;
}

const OWN_TOP_LEVEL = /^(org|com|javax)\//;

/** Every folder of the library that has an `index.ts` is a package. */
export function libraryPackages(): LibraryPackage[] {
  return [
    ...packagesBelow('src/hadoop', (folder) => `hadoop/${folder}`),
    ...packagesBelow('src/java/library', (folder) => (OWN_TOP_LEVEL.test(folder) ? folder : `java/${folder}`)),
  ];
}

function packagesBelow(root: string, moduleOf: (folder: string) => string): LibraryPackage[] {
  return readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith(`${sep}index.ts`))
    .sort()
    .map((path) => ({ module: moduleOf(dirname(path).replaceAll(sep, '/')), index: join(root, path) }));
}
