// The package, packed and installed outside the checkout.
import { expect } from '@playwright/test';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { expectFirstFog, pictureOf, placeOfEnemy, serve } from '../support/example-pages.js';
import { GamePage, skipDrawing } from '../support/game.js';
import { beginMatch, test, ticksOn } from '../support/hosts.js';
import { SOAK } from '../support/tags.js';
import { ADDRESS, healthOf, launch } from '../../tests/support/loopback.js';
import { publicSurfaceIn } from '../../tests/support/library/declarations.js';
import { EXPORTS, exportsIn, install, run } from '../../tests/support/library/installed.js';
import { linksIn } from '../../tests/support/library/links.js';
import { RemotePlayer } from '../../tests/support/players/remote-player.js';
import { runUntil, SEED, winningRun } from '../../tests/support/recordings.js';

test.describe.configure({ mode: 'default' });
test.use({ viewport: { width: 480, height: 300 } });

let folder, tarball;
const tool = (name, ...args) => run(resolve('node_modules/.bin', name), args, folder);

test.beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), 'duskward-'));
  // The build is there already, and other tests are serving it.
  const [{ filename }] = JSON.parse(
    run('npm', ['pack', '--json', '--ignore-scripts', '--pack-destination', folder]),
  );
  tarball = join(folder, filename);
  install(tarball, folder);
});
test.afterAll(() => rmSync(folder, { recursive: true }));

async function bundle(code) {
  const entry = join(folder, 'entry.js');
  writeFileSync(entry, code);
  const rolldownOptions = {
    input: entry,
    external: /^three(\/|$)/,
    preserveEntrySignatures: 'strict',
  };
  const { output } = await build({
    root: folder,
    configFile: false,
    logLevel: 'silent',
    build: { write: false, rolldownOptions },
  });
  return output[0];
}

test('it imports in plain Node, passes the linters, and its types resolve', () => {
  expect(exportsIn(folder)).toEqual(EXPORTS);
  const messages = run(process.execPath, ['examples/host/main.js'], folder)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(messages.map(({ sees }) => sees.length)).toEqual([0, 0, 0, 0, 1, 1]);
  tool('publint', '--strict', tarball);
  tool('attw', '--profile', 'esm-only', '--no-definitely-typed', tarball);
  const examples = readdirSync('examples', { recursive: true })
    .filter((path) => path.endsWith('main.js'))
    .map((path) => join('examples', path));
  for (const [module, resolution] of [
    ['esnext', 'bundler'],
    ['nodenext', 'nodenext'],
  ]) {
    tool(
      'tsc',
      '--noEmit',
      '--strict',
      '--checkJs',
      '--skipLibCheck',
      '--module',
      module,
      '--moduleResolution',
      resolution,
      ...examples,
    );
  }
});

/** Each part of the library: its entry point, a word that only its code has, and its most gzipped bytes. */
const PARTS = [
  ['Senses', 'duskward/fog', 'glimpsed', 3_500],
  ['ExploredMap', 'duskward/fog', 'senseClear', 7_000],
  ['TeamVision', 'duskward/fog', 'encodeSnapshot', 9_500],
  ['FogOverlay', 'duskward/fog/three', 'uCornerGround', 12_500],
  ['SurfaceFog', 'duskward/fog/three', 'onBeforeCompile', 13_500],
  ['SurfaceFog', 'duskward/fog/webgpu', 'maskNode', 12_000],
  ['blockersFromMeshes', 'duskward/fog/three', 'getVertexPosition', 1_500],
  ['readMap', 'duskward/maps', 'line_of_sight', 50_000],
];

test('a user’s bundle has not grown, and holds only what was asked for', async () => {
  const SIGHT = `export { SightWorld } from 'duskward/fog';`;
  const sight = await bundle(SIGHT);
  const sightBytes = gzipSync(sight.code).length;
  console.log('Gzipped bytes of SightWorld:', sightBytes);
  // The target for the whole is 15,000, which validation.md reports as missed. These only stop growth.
  expect.soft(sightBytes).toBeLessThanOrEqual(20_000);
  for (const [name, entry, word, mostBytes] of PARTS) {
    const { code, moduleIds } = await bundle(`${SIGHT} export { ${name} } from '${entry}';`);
    const bytes = gzipSync(code).length - sightBytes;
    console.log(`More for ${name} from ${entry}:`, bytes);
    expect.soft(bytes).toBeLessThanOrEqual(mostBytes);
    expect.soft(PARTS.map((part) => part[2]).filter((each) => code.includes(each))).toEqual([word]);
    expect(moduleIds.filter((id) => !/entry\.js$|duskward\/dist\/lib\//.test(id))).toEqual([]);
  }
});

test('a map is read in a browser, with no bundler', async ({ page }) => {
  const errors = await serve(page, folder, 'three');
  await page.goto('http://localhost/examples/first-fog/index.html');
  const map = readFileSync('tests/maps/keep/keep-zstd.tmx', 'utf8');
  const { missing, eye } = await page.evaluate(async (text) => {
    const { readMap } = await import('/node_modules/duskward/dist/lib/maps.js');
    return readMap(new TextEncoder().encode(text));
  }, map);
  expect([missing.length, eye, errors]).toEqual([2, { x: 3, z: 2.5 }, []]);
});

test('the first example works through Vite, says what to do, and survives a resize', async ({
  page,
}) => {
  const outDir = join(folder, 'site');
  await build({
    root: join(folder, 'examples/first-fog'),
    configFile: false,
    logLevel: 'silent',
    build: { outDir },
  });
  const errors = await serve(page, outDir);
  await page.goto('http://localhost/index.html');
  await expectFirstFog(page);
  await expect(page.getByText('Move the pointer')).toBeInViewport();
  await page.setViewportSize({ width: 200, height: 400 });
  await expect.poll(() => page.locator('canvas').boundingBox()).toMatchObject(page.viewportSize());
  await expect
    .poll(() => placeOfEnemy(page))
    .toEqual({ x: expect.closeTo(0.72, 1), y: expect.closeTo(0.48, 1) });
  expect(errors).toEqual([]);
});

for (const three of ['three', 'three-oldest']) {
  test(`the examples work through an import map, on ${three}`, async ({ page }) => {
    const errors = await serve(page, folder, three);
    await page.goto('http://localhost/examples/first-fog/index.html');
    await expectFirstFog(page);
    await page.goto('http://localhost/examples/strategy/index.html');
    await expect(page.locator('output')).toHaveText('0');
    await page.setViewportSize({ width: 240, height: 400 });
    await expect
      .poll(() => page.locator('canvas').boundingBox())
      .toMatchObject(page.viewportSize());
    await page.mouse.click(165, 199);
    await expect(page.locator('output')).toHaveText('3');
    expect(errors).toEqual([]);
  });
}

test('in the mesh level, the door hides the guards until the player walks up to it', async ({
  page,
}) => {
  const errors = await serve(page, folder, 'three');
  await page.goto('http://localhost/examples/mesh-level/index.html');
  await expect(page.locator('output')).toHaveText('0');
  expect(await placeOfEnemy(page)).toBe(undefined);
  await page.keyboard.down('KeyW');
  await expect(page.locator('output')).not.toHaveText('0');
  await page.keyboard.up('KeyW');
  await expect.poll(() => placeOfEnemy(page)).toBeDefined();
  expect(errors).toEqual([]);
});

test(
  'on the hills, the rivals are drawn only once the army has come near',
  SOAK,
  async ({ page }) => {
    const errors = await serve(page, folder, 'three');
    await page.goto('http://localhost/examples/hills/index.html');
    await expect(page.locator('output')).toHaveText('0');
    expect(await placeOfEnemy(page)).toBe(undefined);
    await page.mouse.click(300, 150);
    await expect.poll(() => placeOfEnemy(page)).toBeDefined();
    await expect(page.locator('output')).not.toHaveText('0');
    expect(errors).toEqual([]);
  },
);

test('on WebGPURenderer, the light follows the pointer', SOAK, async ({ page }) => {
  const errors = await serve(page, folder, 'three');
  await page.goto('http://localhost/examples/webgpu/index.html');
  await expect(page.locator('output')).not.toBeEmpty();
  const redAtLeft = async () => (await pictureOf(page)).data[(260 * 480 + 20) * 4];
  await page.mouse.move(460, 260);
  await expect.poll(redAtLeft).toBeLessThan(70);
  await page.mouse.move(60, 260);
  await expect.poll(redAtLeft).toBeGreaterThan(100);
  expect(errors).toEqual([]);
});

test.describe('by touch', () => {
  test.use({ hasTouch: true });

  test('the stealth example draws cones, survives a resize, hears and catches', async ({
    page,
  }) => {
    const errors = await serve(page, folder, 'three');
    await page.goto('http://localhost/examples/stealth/index.html');
    await expect(page.getByText('Reach the gold')).toBeInViewport();
    // The right half is beyond the torch, so only cones and the gold are warm there.
    const { data, width } = await pictureOf(page);
    const warm = data.filter(
      (red, at) => at % 4 === 0 && (at / 4) % width > width / 2 && red > data[at + 2] + 40,
    );
    expect(warm.length).toBeGreaterThan(1000);

    await page.setViewportSize({ width: 240, height: 400 });
    await expect
      .poll(() => page.locator('canvas').boundingBox())
      .toMatchObject(page.viewportSize());
    await page.getByRole('button', { name: 'Whistle' }).tap();
    await expect(page.locator('output')).toHaveText('A guard heard that.');
    // The nearest guard now faces the thief. At worst it must turn once more, in ten seconds.
    await page.touchscreen.tap(88, 250);
    await expect(page.locator('output')).toHaveText('Caught! Try again.', { timeout: 40_000 });
    expect(errors).toEqual([]);
  });
});

async function expectInstalledGameToReplay(page, { commands, session }) {
  const host = await launch(join(folder, 'node_modules/.bin/duskward'), ['--port', '0'], ADDRESS, {
    cwd: folder,
  });
  try {
    const game = new GamePage(page);
    await skipDrawing(page);
    await page.goto(`${host.address}?stage=1&seed=${SEED}&test`);
    await page.waitForFunction(() => window.duskward);
    await game.play(commands);
    expect(await game.hash()).toBe(session.hash());
    expect(await healthOf(host)).toMatchObject({ status: 'ok' });
  } finally {
    await host.stop();
  }
}

test('the installed command serves a game that plays as Node does', ({ page }) =>
  expectInstalledGameToReplay(
    page,
    runUntil(({ tick }) => tick >= 600),
  ));

test('the installed command serves a game in which stage 1 is won', SOAK, async ({ page }) => {
  const won = winningRun();
  expect(won.session.view.outcome).toBe('left');
  await expectInstalledGameToReplay(page, won);
});

test.describe('installed with nothing else', () => {
  let alone, installed;
  const launchInstalled = (...flags) =>
    launch(join(alone, 'node_modules/.bin/duskward'), ['--port', '0', ...flags], ADDRESS, {
      cwd: alone,
    });

  test.beforeAll(() => {
    alone = mkdtempSync(join(tmpdir(), 'duskward-'));
    installed = join(alone, 'node_modules/duskward');
    writeFileSync(join(alone, 'package.json'), '{ "private": true }');
    run('npm', ['install', '--offline', '--no-audit', '--no-fund', tarball], alone);
  });
  test.afterAll(() => rmSync(alone, { recursive: true }));

  test('it is one package of at most 6 MB', () => {
    const packages = readdirSync(join(alone, 'node_modules')).filter(
      (name) => !name.startsWith('.'),
    );
    const bytes = readdirSync(installed, { recursive: true })
      .map((name) => statSync(join(installed, name)).size)
      .reduce((sum, size) => sum + size);
    console.log('Installed bytes:', bytes);
    expect(packages).toEqual(['duskward']);
    expect(bytes).toBeLessThanOrEqual(6_000_000);
  });

  test('it has the licence of each package that is bundled into the host', async () => {
    const server = join(installed, 'dist/server');
    const { output } = await build({ mode: 'server', logLevel: 'error', build: { write: false } });
    const paths = output.flatMap(({ moduleIds = [] }) => moduleIds).join('\n');
    const packages = paths.matchAll(/^.*node_modules\/((?:@[^/]+\/)?[^/]+)/gm);
    const bundled = [...new Set(Array.from(packages, ([, name]) => name))];
    const licences = readFileSync(join(server, 'third-party-licences.md'), 'utf8');
    expect(bundled).toEqual(expect.arrayContaining(['@colyseus/core', 'ioredis', 'ws']));
    expect(bundled.filter((name) => !licences.includes(`\n## ${name} - `))).toEqual([]);
  });

  test('it reads a map in plain Node, with the licences of the readers that it bundles', () => {
    const script = `import { readFile } from 'node:fs/promises';
      import { SightWorld } from 'duskward/fog';
      import { readMap } from 'duskward/maps';
      const read = (path) => readFile(process.argv[1] + '/' + path);
      const level = await readMap(await read('keep-zstd.tmx'), { readFile: read });
      const world = new SightWorld();
      for (const blocker of level.blockers) world.add(blocker);
      const sees = (z) => world.isClear({ ...level.eye, y: 1 }, { x: 3, y: 1, z });
      console.log(JSON.stringify([level.missing, sees(4), sees(5.5)]));`;
    const flags = ['--input-type=module', '-e', script, resolve('tests/maps/keep')];
    expect(JSON.parse(run(process.execPath, flags, alone))).toEqual([[], true, false]);
    const licences = readFileSync(join(installed, 'dist/lib/third-party-licences.md'), 'utf8');
    for (const name of ['@rgrove/parse-xml', 'fflate', 'fzstd', 'jsonc-parser', 'valibot'])
      expect(licences).toContain(`\n## ${name} - `);
  });

  test('it hosts a match', async ({ keep }) => {
    const host = keep(await launchInstalled());
    const player = keep(new RemotePlayer(host.address, 'ALONE'));
    await beginMatch(player);
    await ticksOn(player, 30);
    expect(await healthOf(host)).toMatchObject({ rooms: 1, players: 1 });
  });

  test('two of it share a match through Redis', async ({ keep, redis }) => {
    const hosts = (
      await Promise.all([0, 1].map(() => launchInstalled('--redis', redis.address)))
    ).map(keep);
    const players = hosts.map(({ address }) => keep(new RemotePlayer(address, 'SHARED')));
    await beginMatch(...players);
    await ticksOn(players[1], 30);
    expect(players[1].lobby.match).toBe(players[0].lobby.match);
  });

  test('every link in its README and docs leads to a packed file, and to a heading that exists', () => {
    const links = linksIn(installed);
    expect(links.length).toBeGreaterThan(30);
    expect(links.filter(({ isFound }) => !isFound)).toEqual([]);
  });
});

test('the declarations are those that were promised', () => {
  const types = join(folder, 'node_modules/duskward/dist/types');
  expect(`${publicSurfaceIn(types)}\n`).toMatchSnapshot('public-surface.txt');
  expect(readFileSync('README.md', 'utf8')).toContain(
    readFileSync('examples/first-fog/main.js', 'utf8'),
  );
});
