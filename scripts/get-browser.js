// Makes sure that the browser tests have a browser.
import { existsSync } from 'node:fs';
import { findBrowser, findHeadlessShell } from './browser.js';
import { aptInstall, canUseApt, fail, run } from './programs.js';

const { CHROME_PATH } = process.env;
if (CHROME_PATH && !existsSync(CHROME_PATH)) {
  fail(`CHROME_PATH is "${CHROME_PATH}", but no such file exists. Correct it or unset it.`);
}

if (!findBrowser()) {
  const downloaded = run('npx playwright install --no-shell chromium');
  // A bare container has none of the libraries that the download needs.
  if (downloaded && canUseApt) run('npx playwright install-deps chromium');
}
if (!findBrowser() && canUseApt) aptInstall('chromium');
if (canUseApt && findBrowser() === '/usr/bin/chromium' && !findHeadlessShell()) {
  aptInstall('chromium-headless-shell');
}
if (!findBrowser()) {
  fail(`The browser tests need Chromium or Chrome, and none could be installed. Do one of these:
  - install the "chromium" package (Debian, as root: apt-get install chromium)
  - with internet access, run: npx playwright install chromium
  - set CHROME_PATH to a Chrome or Chromium executable`);
}
