import { build } from 'vite';

export async function buildPage(site: string): Promise<void> {
  await build();
  // A service worker needs a fixed name at the top of the site, and all its code in one classic script.
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: {
      outDir: site,
      emptyOutDir: false,
      rolldownOptions: {
        input: 'src/ui/boot/serviceWorker.ts',
        output: { format: 'iife', entryFileNames: 'service-worker.js' },
      },
    },
  });
}
