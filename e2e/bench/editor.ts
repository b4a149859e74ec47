// How soon the Java editor answers a key, in a project of 30 files.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { inChromium } from './browserSession.ts';
import { asTime, median, printHeading, printRow, STARTERS, withHome, withSession } from './measure.ts';

const FILES = 30;
const ROUNDS = 15;
const SQUIGGLE = '.squiggly-error';
const SUGGESTION = '.suggest-widget .monaco-list-row';
/** Long enough for the editor to have saved the file and checked the others. */
const REST_MS = 1000;

export function editor(): Promise<void> {
  return withHome([], async (home) => {
    const starter = readFileSync(STARTERS[0], 'utf8');
    for (let copy = 1; copy < FILES; copy++) {
      writeFileSync(join(home, `Count${copy}.java`), starter.replaceAll('WordCount', `Count${copy}`));
    }
    await withSession(inChromium(home), async (session) => {
      await session.run('mv Count*.java workspace/WordCount/src');
      await session.lab.replaceInEditor('int total = 0;', 'int total = 0; context');
      const { page } = session.lab;
      const completions = await timeRounds(page, '.', SUGGESTION, ['Escape', 'Backspace']);
      await page.keyboard.insertText('.progress();');
      await page.keyboard.press('ArrowLeft');
      await page.keyboard.press('ArrowLeft');
      const errors = await timeRounds(page, '1', SQUIGGLE, ['Backspace']);
      printHeading(`Java editor, ${FILES} files`, 'Median', 'Slowest');
      printRow('Key to error underlined', asTime(median(errors)), asTime(Math.max(...errors)));
      printRow('Key to completions listed', asTime(median(completions)), asTime(Math.max(...completions)));
    });
  });
}

async function timeRounds(page: Page, key: string, selector: string, undoKeys: readonly string[]): Promise<number[]> {
  const seconds: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    await page.locator(selector).first().waitFor({ state: 'detached' });
    await page.waitForTimeout(REST_MS);
    seconds.push(await timeUntilThere(page, key, selector));
    for (const undoKey of undoKeys) await page.keyboard.press(undoKey);
  }
  return seconds;
}

/** Presses a key, and resolves to the seconds until an element is in the page, by the page's own clock. */
async function timeUntilThere(page: Page, key: string, selector: string): Promise<number> {
  const watch = await page.evaluateHandle((wanted) => {
    let pressed = 0;
    addEventListener('keydown', ({ timeStamp }) => (pressed = timeStamp), { capture: true, once: true });
    const there = new Promise<number>((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(wanted)) return;
        observer.disconnect();
        resolve((performance.now() - pressed) / 1000);
      });
      observer.observe(document.body, { childList: true, subtree: true });
    });
    return { there };
  }, selector);
  await page.keyboard.press(key);
  return watch.evaluate(({ there }) => there);
}
