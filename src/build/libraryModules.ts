import type { Plugin } from 'esbuild-wasm';
import { type PackageList, packageOfModule } from '../java/launcher/packages.ts';
import { BUNDLE_HOST } from '../java/launcher/typescript/bundleFormat.ts';

const NAMESPACE = 'library';

/** Stands in for `hadoop/io` and the like with their real export names, so a wrong import fails the build. */
export function libraryModules(packages: PackageList): Plugin {
  const exportsOf = (module: string): string[] | undefined =>
    Object.hasOwn(packages, packageOfModule(module)) ? packages[packageOfModule(module)] : undefined;
  return {
    name: NAMESPACE,
    setup(build) {
      build.onResolve({ filter: /^[^./]/ }, ({ path }) => {
        if (exportsOf(path)) return { path, namespace: NAMESPACE };
        const text = `Cannot find module "${path}". A job imports "hadoop/...", "java/..." and its own files ("./Name")`;
        return { errors: [{ text }] };
      });
      build.onLoad({ filter: /./, namespace: NAMESPACE }, ({ path }) => {
        const lookUp = (name: string): string => `${BUNDLE_HOST}.library(${JSON.stringify(path)}, "${name}")`;
        const lines = exportsOf(path)!.map((name) => `export const ${name} = /* @__PURE__ */ ${lookUp(name)};`);
        return { contents: lines.join('\n') };
      });
    },
  };
}
