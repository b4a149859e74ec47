import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { LIBRARY_GUIDE } from '../../src/java/service/libraryGuide.ts';
import type * as Gatherer from '../supported/libraryGuide.ts';

const SCRATCH = 'dist/guide';

export async function buildLibraryGuide(site: string): Promise<void> {
  // The gatherer runs the whole library, which is written for Vite. Bundling it is quicker than loading it file by file.
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: {
      ssr: 'tools/supported/libraryGuide.ts',
      outDir: SCRATCH,
      rolldownOptions: { checks: { pluginTimings: false } },
    },
  });
  const { libraryGuide } = (await import(pathToFileURL(join(SCRATCH, 'libraryGuide.js')).href)) as typeof Gatherer;
  writeFileSync(join(site, LIBRARY_GUIDE), JSON.stringify(libraryGuide()));
  rmSync(SCRATCH, { recursive: true });
}
