import { GATEHOUSE } from '../../src/content/stages/gatehouse.js';
import { runUntil } from '../../tests/support/recordings.js';
import { expect, test } from '../support/game.js';

/** From the start to just inside the courtyard, behind the first husk, who is at (21, 54). */
async function sneakUp(game) {
  await game.open();
  await game.hold('KeyW', 170);
  await game.step(10);
}

test('WASD and the arrows run the hero each way', async ({ game }) => {
  await game.open();
  const ways = { KeyW: [0, -1], KeyA: [-1, 0], KeyS: [0, 1], KeyD: [1, 0], ArrowUp: [0, -1] };
  for (const [key, way] of Object.entries(ways)) {
    const from = await game.player();
    await game.hold(key, 20);
    await game.step(15);
    const to = await game.player();
    expect([Math.sign(to.x - from.x), Math.sign(to.z - from.z)]).toEqual(way);
  }
});

test('keys bind by position, whatever letter they bear', async ({ game, page }) => {
  await game.open();
  const device = await page.context().newCDPSession(page);
  await device.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyW', key: 'z' });
  await game.step(20);
  expect((await game.player()).z).toBeLessThan(73);
});

test('the pointer picks out an enemy, and a right click shoots it', async ({ game, page }) => {
  await sneakUp(game);
  const { x, y } = await game.toScreen(21, 0.9, 54);
  await page.mouse.move(x, y);
  await game.step();
  await expect(page.locator('#target')).toHaveText('Husk');
  await page.mouse.click(x, y, { button: 'right' });
  await game.step(40);
  await expect(game.field('bolts')).toHaveText('4');
  expect((await game.telemetry()).visibleEnemyIds.split(',')).not.toContain('2');
});

test('Q locks on, and a click strikes the target wherever the pointer is', async ({
  game,
  page,
}) => {
  await sneakUp(game);
  await game.press('KeyQ');
  expect(await game.telemetry()).toMatchObject({
    targetVisible: 'true',
    targetSeesPlayer: 'false',
  });
  await game.hold('KeyW', 25);
  await page.mouse.click(100, 400);
  await game.step(20);
  expect((await game.telemetry()).visibleEnemyIds.split(',')).not.toContain('2');
});

test('a wall clears the lock, and telemetry goes on describing the target', async ({
  game,
  page,
}) => {
  await game.open();
  await game.hold('KeyW', 95);
  await game.press('KeyQ');
  await expect(page.locator('#target')).toBeVisible();
  await game.hold('KeyA', 70);
  await expect(page.locator('#target')).toBeHidden();
  await expect(game.field('in-sight')).toHaveText('0');
  const telemetry = await game.telemetry();
  expect(telemetry).toMatchObject({ targetVisible: 'false', targetLineOfSight: 'false' });
  expect(Number(telemetry.targetDistance)).toBeGreaterThan(10);
});

test('Space dodges', async ({ game }) => {
  await game.open();
  await game.press('Space', 30);
  expect((await game.player()).z).toBeLessThan(72);
});

test('F drinks, and E opens a chest', async ({ game, page }) => {
  await game.open();
  await game.hold('KeyW', 270);
  while ((await game.player()).health === 100) await game.step(20);
  await game.press('KeyF', 50);
  await expect(game.field('flasks')).toHaveText('1');

  const { commands, session } = runUntil(
    (view) => GATEHOUSE.scenery.fixtures[view.fixtureInReach]?.kind === 'chest',
  );
  await game.open();
  await game.play(commands);
  await expect(page.locator('#prompt')).toBeVisible();
  await game.press('KeyE', 60);
  await expect(game.field('bolts')).toHaveText(String(session.view.supplies.bolts + 3));
});

test('losing the focus with a key down pauses the game and releases the key', async ({
  game,
  page,
}) => {
  await game.open();
  await page.keyboard.down('KeyD');
  await game.step(10);
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await game.expectState('pause');
  await game.choose('Resume');
  await game.step(20);
  const stopped = await game.player();
  await game.step(20);
  expect(await game.player()).toEqual(stopped);
});
