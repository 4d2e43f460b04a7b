// `npm run check:mobile`: plays the game by touch on emulated phones, and writes a report.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { chromium } from 'playwright';
import { build, preview } from 'vite';
import { recordStages } from '../../bench/built-game.js';
import { importBuilt } from '../../bench/source.js';
import { launchOptions } from '../browser.js';
import { DEVICES } from './devices.js';
import { reportOf } from './report.js';
import { visit } from './visit.js';

const FOLDER = 'mobile-report';
const USAGE = `Usage: npm run check:mobile "--" [--url ADDRESS] [--device NAME]
  --url     A deployed game. Without it, this checkout is built and served.
  --device  One of: ${DEVICES.map(({ name }) => name).join(', ')}`;

function refuse(message) {
  console.error(`${message}\n${USAGE}`);
  process.exit(2);
}

function readOptions() {
  try {
    return parseArgs({
      options: { url: { type: 'string' }, device: { type: 'string' }, help: { type: 'boolean' } },
    }).values;
  } catch ({ message }) {
    return refuse(message);
  }
}

async function serve() {
  await build({ logLevel: 'error' });
  return preview({ preview: { host: '127.0.0.1', port: 0 } });
}

const { url, device, help } = readOptions();
if (help) {
  console.log(USAGE);
  process.exit();
}
const devices = DEVICES.filter(({ name }) => device === undefined || name === device);
if (devices.length === 0) refuse(`There is no device "${device}".`);
if (url !== undefined && !/^https?:$/.test(URL.parse(url)?.protocol))
  refuse(`"${url}" is not an http or https address.`);

const stages = await recordStages();
const { LONGEST_WORDS } = await importBuilt('tests/support/longest-words.ts');
const server = url === undefined ? await serve() : undefined;
const address = url ?? server.resolvedUrls.local[0];
const browser = await chromium.launch(launchOptions());
rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER);

const visits = [];
for (const each of devices) {
  for (const orientation of ['portrait', 'landscape']) {
    const result = await visit({
      browser,
      address,
      stages,
      words: LONGEST_WORDS,
      device: each,
      orientation,
      folder: FOLDER,
    });
    const failed = result.checks.filter(({ holds }) => !holds);
    console.log(
      `${result.title}: ${result.checks.length - failed.length} of ${result.checks.length} hold`,
    );
    for (const { name, found } of failed) console.log(`  FAILED ${name}: ${found}`);
    if (failed.length > 0) process.exitCode = 1;
    visits.push(result);
  }
}
writeFileSync(`${FOLDER}/index.html`, reportOf(address, visits));
console.log(`The report is ${FOLDER}/index.html`);
await browser.close();
await server?.close();
