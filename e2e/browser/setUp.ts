import { execFileSync } from 'node:child_process';
import { CHROMIUM } from '../../tools/browsers.ts';

export default function installBrowserIfMissing(): void {
  if (CHROMIUM.executablePath) return;
  execFileSync(process.execPath, ['node_modules/playwright/cli.js', 'install', 'chromium'], { stdio: 'inherit' });
}
