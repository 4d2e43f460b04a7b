// The nginx recipes of docs/hosting.md, as they are printed there.
import { expect } from '@playwright/test';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { GamePage, skipDrawing } from '../support/game.js';
import { JOIN_PATH, joinBody, need, outcomeOf, test } from '../support/hosts.js';
import { SOAK } from '../support/tags.js';
import { freePort, healthOf, launchHost } from '../../tests/support/loopback.js';

const MANUAL = readFileSync('docs/hosting.md', 'utf8');
const CERTIFICATE =
  'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=127.0.0.1 ' +
  '-addext subjectAltName=IP:127.0.0.1 -keyout example.com.key -out example.com.crt';

test.use({ ignoreHTTPSErrors: true });
test.beforeEach(() => ['nginx', 'openssl'].forEach((program) => need(program, 'REQUIRE_NGINX')));

/** Runs the commands and the configuration under a heading. Only ports, addresses and folders change. */
async function runRecipe(heading, keep, redis) {
  const section = MANUAL.slice(MANUAL.indexOf(`## ${heading}`));
  const [, commands, recipe] = /```sh\n(.*?)\n```.*?```nginx\n(.*?)```/s.exec(section);
  const front = `127.0.0.1:${await freePort()}`;
  const folder = mkdtempSync(join(tmpdir(), 'duskward-nginx-'));
  keep({ stop: () => rmSync(folder, { recursive: true }) });
  execFileSync('openssl', CERTIFICATE.split(' '), { cwd: folder, stdio: 'ignore' });

  let config = recipe.replace('listen 443', `listen ${front}`).replaceAll('/etc/ssl', folder);
  const hosts = [];
  for (const line of commands.split('\n')) {
    const local = line.replace('example.com', front).replace(/redis:\S+/, redis?.address);
    const [, , port, ...flags] = local.split(' ');
    hosts.push(keep(await launchHost(...flags)));
    config = config.replaceAll(
      new RegExp(`:${port}\\b`, 'g'),
      `:${new URL(hosts.at(-1).address).port}`,
    );
  }
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${folder}/${kind};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid ${folder}/pid; events {}
     http { access_log off; ${temporary.join(' ')} ${config} }`,
  );
  const nginx = spawn('nginx', ['-e', 'stderr', '-c', join(folder, 'nginx.conf')], {
    stdio: 'inherit',
  });
  const ended = once(nginx, 'close');
  keep({ stop: () => nginx.kill() && ended });

  const address = `https://${front}/duskward/`;
  const ca = readFileSync(join(folder, 'example.com.crt'));
  const ask = async (path, options, body) => {
    const asked = request(address + path, { ca, ...options }).end(body);
    return json((await once(asked, 'response'))[0]);
  };
  await expect.poll(() => ask('health').catch(String)).toMatchObject({ status: 'ok' });
  return { address, hosts, ask };
}

/** Returns the page, and the addresses of its sockets. */
async function enter(context, address, players) {
  const game = new GamePage(await context.newPage());
  const sockets = [];
  game.page.on('websocket', (socket) => sockets.push(socket.url()));
  await skipDrawing(game.page);
  await game.page.goto(`${address}&test`);
  await expect(game.page.locator('#game')).toHaveAttribute('data-players', String(players));
  return { game, sockets };
}

test('behind nginx, with TLS and in a sub-folder, a page plays and each visitor has limits of their own', async ({
  keep,
  context,
}) => {
  const { address, ask } = await runRecipe('Behind a TLS proxy', keep);
  // Without the last slash, as people type it.
  const { game, sockets } = await enter(context, `${address.slice(0, -1)}?room=NGINX`, 1);
  await expect(game.page.getByLabel('Invite', { exact: true })).toHaveValue(
    `${address}?room=NGINX`,
  );
  await game.choose('Ready');
  await game.expectState('play');
  expect(sockets).toEqual([expect.stringContaining(address.replace('https', 'wss'))]);
  await game.page.close();

  // Other systems have only one loopback address.
  if (process.platform !== 'linux') return;
  const open = async (localAddress, index) => {
    const headers = { 'X-Forwarded-For': `192.0.2.${index}` };
    const options = { method: 'POST', localAddress, headers };
    return outcomeOf(await ask(JOIN_PATH, options, joinBody(`ROOM${index}`)));
  };
  const outcomes = await Promise.all([0, 1, 2, 3, 4, 5].map((index) => open('127.0.0.2', index)));
  expect(outcomes.sort((a, b) => a.localeCompare(b))).toEqual([
    ...Array(5).fill('seat'),
    'tooManyRooms',
  ]);
  expect(await open('127.0.0.3', 6)).toBe('seat');
});

test(
  'behind nginx, two processes each have a room, at their own address',
  SOAK,
  async ({ keep, redis, browser }) => {
    const { address, hosts } = await runRecipe('Several processes', keep, redis);
    const folders = [];
    for (const [code, players] of [
      ['FIRST', 1],
      ['SECOND', 1],
      ['FIRST', 2],
    ]) {
      const context = keep(await browser.newContext());
      const { sockets } = await enter(context, `${address}?room=${code}`, players);
      folders.push(new URL(sockets[0]).pathname.split('/')[1]);
    }
    expect([folders.slice(0, 2).sort(), folders[2]]).toEqual([['one', 'two'], folders[0]]);
    expect((await Promise.all(hosts.map(healthOf))).map(({ rooms }) => rooms)).toEqual([1, 1]);
  },
);
