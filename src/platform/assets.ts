/**
 * Reads a file that ships with the site, by its path below the site's root. Resolves to null if there is none.
 * @param received Hears the size of each piece that comes over a network.
 */
export type Assets = (path: string, received?: (bytes: number) => void) => Promise<Uint8Array | null>;

/** Every worker asks for the same parts of the library, so each is fetched once. Failures are not remembered. */
export function cachedAssets(assets: Assets): Assets {
  const cache = new Map<string, Promise<Uint8Array | null>>();
  return (path, received) => {
    // It is large, and its one user keeps the compiled module.
    if (path === 'esbuild.wasm') return assets(path);
    if (!cache.has(path)) {
      const loading = assets(path, received);
      cache.set(path, loading);
      loading.catch(() => cache.delete(path));
    }
    return cache.get(path)!;
  };
}
