// Copies CPython from the `pyodide` package into the site.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { GLUE_GLOBALS, PYTHON_FILES, PYTHON_SIZE } from '../../src/python/protocol.ts';

const PACKAGE = 'node_modules/pyodide';
const NOTICE = '/*! From Pyodide (https://pyodide.org), under the Mozilla Public License 2.0; made synchronous. */';

/**
 * A confined worker never returns to its event loop, so it can neither import a module nor await. The glue waits only
 * for its WebAssembly, which we hand over at once.
 */
const SYNCHRONOUS = [
  ['async function _createPyodideModule', 'function _createPyodideModule'],
  ['async function createWasm', 'function createWasm'],
  ['wasmExports=await (createWasm())', 'createWasm()'],
  ['await instantiateAsync(', 'instantiateAsync('],
  ['await import("node:module")', '{}'],
  ['import.meta.url', '""'],
  ['export default', 'return'],
];

function synchronousGlue(): string {
  let code = readFileSync(`${PACKAGE}/pyodide.asm.mjs`, 'utf8');
  for (const [found, replacement] of SYNCHRONOUS) {
    if (!code.includes(found)) throw new Error(`This release of Pyodide has no "${found}" to replace`);
    code = code.replaceAll(found, replacement);
  }
  return `${NOTICE}\n"use strict";(function ({ ${GLUE_GLOBALS.join(', ')} }) {${code}\n})`;
}

export function buildPython(site: string): void {
  const files = [
    [PYTHON_FILES.glue, Buffer.from(synchronousGlue())],
    [PYTHON_FILES.interpreter, readFileSync(`${PACKAGE}/pyodide.asm.wasm`)],
    [PYTHON_FILES.library, readFileSync(`${PACKAGE}/python_stdlib.zip`)],
  ] as const;
  mkdirSync(dirname(join(site, PYTHON_SIZE)), { recursive: true });
  for (const [path, bytes] of files) writeFileSync(join(site, path), bytes);
  writeFileSync(join(site, PYTHON_SIZE), String(files.reduce((size, [, bytes]) => size + bytes.length, 0)));
}
