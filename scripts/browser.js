// Where the browser for tests and benchmarks is, and how it is started.
import { existsSync } from 'node:fs';
import { chromium } from 'playwright';
import which from 'which';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** CHROME_PATH, else a Chromium or Chrome on PATH, else Playwright's own; undefined if none. */
export function findBrowser() {
  if (process.env.CHROME_PATH) return process.env.CHROME_PATH;
  const onPath = COMMANDS.map((command) => which.sync(command, { nothrow: true }));
  return [...onPath, chromium.executablePath()].find((path) => path && existsSync(path));
}

/** Chromium with no windows of its own, in which a page opens for less than half the work. */
export function findHeadlessShell() {
  return which.sync('chromium-headless-shell', { nothrow: true }) ?? undefined;
}

const quickestBrowser = () => process.env.CHROME_PATH || findHeadlessShell() || findBrowser();

/** Software WebGL2, so that every machine draws the same pixels. */
export function launchOptions(executablePath = quickestBrowser()) {
  return {
    executablePath,
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic'],
  };
}
