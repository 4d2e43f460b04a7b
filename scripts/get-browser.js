// Makes sure that the browser tests have a browser. Never calls sudo.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import which from 'which';
import { findBrowser } from './browser.js';

function run(command) {
  console.log(`> ${command}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, { shell: true, stdio: 'inherit', env }).status === 0;
}

function fail(message) {
  console.error(message);
  process.exit(1);
}

const { CHROME_PATH } = process.env;
if (CHROME_PATH && !existsSync(CHROME_PATH)) {
  fail(`CHROME_PATH is "${CHROME_PATH}", but no such file exists. Correct it or unset it.`);
}

const canUseApt = process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true });

if (!findBrowser()) {
  const downloaded = run('npx playwright install --no-shell chromium');
  // A bare container has none of the libraries that the download needs.
  if (downloaded && canUseApt) run('npx playwright install-deps chromium');
}
if (!findBrowser() && canUseApt) {
  run('apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium');
}
if (!findBrowser()) {
  fail(`The browser tests need Chromium or Chrome, and none could be installed. Do one of these:
  - install the "chromium" package (Debian, as root: apt-get install chromium)
  - with internet access, run: npx playwright install chromium
  - set CHROME_PATH to a Chrome or Chromium executable`);
}
