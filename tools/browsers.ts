import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const CHROMIUM_NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];

export function findOnPath(names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/** Without a browser on PATH, `executablePath` is undefined and Playwright takes its own. */
export const CHROMIUM = {
  executablePath: findOnPath(CHROMIUM_NAMES),
  args: ['--disable-gpu', '--disable-quic'],
};
