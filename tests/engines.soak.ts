// The rules give the same state in Safari's and Firefox's engines as in Node.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { pathOfEngine } from '../scripts/engines.js';
import { digestsOf } from './descent/floor-digests.js';
import { run } from './support/library/installed.js';
import { stageRuns } from './support/recordings.js';

const folder = mkdtempSync(join(tmpdir(), 'duskward-'));
const script = join(folder, 'replay.js');
const SEEDS = ['2026-12-29', 'lantern', '7'];
const runs = stageRuns();

beforeAll(async () => {
  const lib = { entry: 'tests/support/shell-replay.js', name: 'replay', formats: ['iife'] };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias: { 'duskward/fog': resolve('src/fog/index.ts') } },
    build: { write: false, minify: false, lib },
  });
  const commands = JSON.stringify(runs.map((each) => each.commands));
  const globals = readFileSync('tests/support/shell-globals.js', 'utf8');
  writeFileSync(
    script,
    [globals, output[0].code, `replay.printHashes(${commands}, ${JSON.stringify(SEEDS)});`].join(
      '\n',
    ),
  );
}, 120_000);
afterAll(() => rmSync(folder, { recursive: true }));

test.each(['JavaScriptCore', 'SpiderMonkey'])(
  'the four stages have Node’s hashes, and three descents its floors, in %s',
  (name) => {
    const { hashes, floors } = JSON.parse(run(pathOfEngine(name), [script]));
    console.log(name, hashes);
    expect(hashes).toHaveLength(4);
    expect(hashes).toEqual(runs.map(({ hash }) => hash));
    expect(floors).toEqual(SEEDS.map(digestsOf));
  },
);
