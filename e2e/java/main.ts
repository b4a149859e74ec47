// The checks that need a JDK 17 and Maven. Arguments select checks by a part of their name.
import { availableParallelism } from 'node:os';
import { codeBases } from './codeBases.ts';
import { crossings } from './crossings.ts';

const filters = process.argv.slice(2);
const checks = [...codeBases, ...crossings()].filter(({ name }) => filters.every((part) => name.includes(part)));
const waiting = checks.values();
let passed = 0;

async function work(): Promise<void> {
  for (const check of waiting) {
    try {
      console.log(`ok      ${check.name} (${await check.run()})`);
      passed++;
    } catch (error) {
      console.log(`FAILED  ${check.name}\n${(error as Error).message}`);
    }
  }
}

await Promise.all(Array.from({ length: availableParallelism() }, work));
console.log(`${passed}/${checks.length} checks`);
process.exitCode = checks.length > 0 && passed === checks.length ? 0 : 1;
