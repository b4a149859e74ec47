import { defineConfig } from '@playwright/test';
import { CHROMIUM } from './tools/browsers.ts';

export default defineConfig({
  testDir: 'e2e/browser',
  testMatch: '**/*.spec.ts',
  globalSetup: './e2e/browser/setUp.ts',
  // Each test runs a cluster that takes every core.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: process.env.CI !== undefined,
  reporter: 'list',
  use: { viewport: { width: 1366, height: 768 }, launchOptions: CHROMIUM, screenshot: 'only-on-failure' },
});
