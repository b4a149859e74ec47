// `npm run supported` writes docs/supported.md from the library's code. Given files whose lines hold a count, a class, a
// member and a descriptor, with tabs between, it lists instead those that the library lacks.
import { readFileSync, writeFileSync } from 'node:fs';
import { runnerImport } from 'vite';
import type * as Reports from './reports.ts';

// The library is written for Vite's loader.
const { module: reports } = await runnerImport<typeof Reports>('./tools/supported/reports.ts', { configFile: false });
const usageFiles = process.argv.slice(2);
if (usageFiles.length === 0) writeFileSync('docs/supported.md', reports.supportPage());
for (const path of usageFiles) console.log(reports.gapsIn(readFileSync(path, 'utf8')));
