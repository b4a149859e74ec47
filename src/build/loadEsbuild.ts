import type * as Esbuild from 'esbuild-wasm';
import type { Assets } from '../platform/assets.ts';

let loading: Promise<typeof Esbuild> | undefined;

/** Fetches and starts esbuild on first use. Its browser build runs under Node too, and starts no process there. */
export function loadEsbuild(assets: Assets): Promise<typeof Esbuild> {
  loading ??= start(assets).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

async function start(assets: Assets): Promise<typeof Esbuild> {
  const [esbuild, wasm] = await Promise.all([import('esbuild-wasm/esm/browser.js'), assets('esbuild.wasm')]);
  if (!wasm) throw new Error('The TypeScript compiler is missing: esbuild.wasm');
  await esbuild.initialize({ wasmModule: await WebAssembly.compile(wasm as Uint8Array<ArrayBuffer>), worker: false });
  return esbuild;
}
