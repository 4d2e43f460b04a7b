// The stealth HUD and the card after a stage, worked as a player works them.
import { USE } from '../src/content/hero.js';
import { fillHud } from '../scripts/mobile/layout.js';
import { LONGEST_WORDS } from '../tests/support/longest-words.js';
import { openCampaign } from '../tests/support/recordings.js';
import { expect, test } from './support/game.js';

const SIZES = [
  [320, 568],
  [360, 640],
  [568, 320],
  [667, 375],
  [800, 450],
  [820, 1180],
  [1280, 720],
  [1600, 520],
];

/** A new run in a stage, as `change` leaves its state. */
function runIn(stage, change) {
  const campaign = openCampaign({ seed: 7, stage });
  const save = campaign.save();
  change(save.stages[0].snapshot.state, campaign.session.scenery);
  return save;
}

test('the HUD follows the lantern, the rolls and the stairs, and the card after them keeps the run', async ({
  game,
  page,
}) => {
  await game.open('');
  await game.importSave(
    runIn('gatehouse', ({ heroes: [hero], enemies }, { fixtures }) => {
      const { x, z } = fixtures.find(({ kind }) => kind === 'stairs');
      Object.assign(hero.body, { x, z: z + 2.2 });
      hero.supplies.keys = 1;
      for (const { body } of enemies) Object.assign(body, { x: 20, z: 74 });
    }),
  );
  await game.expectState('play');
  await expect(page.locator('#light')).toHaveText('Lit', { useInnerText: true });
  await game.press('KeyZ');
  await expect(page.locator('#light')).not.toHaveAttribute('data-light', 'lit');
  await expect(page.locator('#touch-lantern')).toHaveAttribute('aria-pressed', 'false');
  await game.press('KeyE', USE.slowTicks / 2);
  await expect(page.locator('#prompt')).toHaveCSS('--fill', /^(4[89]|5[01])%$/);

  // The fight's keys go on for a moment after the card has come, and Space would press Go on.
  await game.step(USE.slowTicks);
  await page.keyboard.press('Space');
  await game.expectState('summary');
  await expect(page.locator('#marks small')).toHaveText(['Earned', 'Earned', 'Not earned']);
  await expect(page.locator('#shield')).toBeHidden();
  await game.expectState('summary');

  await game.open('');
  await game.choose('Continue');
  await game.expectState('play');
  await expect(page.locator('[data-field=stage-name]')).toHaveText(/Undercroft/);
  await expect(page.locator('#rolls')).toHaveAttribute('aria-valuenow', '2');
  await game.press('Space');
  await expect(page.locator('#rolls')).toHaveAttribute('aria-valuenow', '1');
});

/** In the page: the cards that lie over any of these bodies, and how many have made way. */
function cardsOver(bodies) {
  window.duskward.step(0);
  const cards = [...document.querySelectorAll('#objective, #target, #lesson')];
  const covering = cards.filter((card) => {
    const { left, top, right, bottom, width } = card.getBoundingClientRect();
    if (width === 0 || getComputedStyle(card).opacity === '0') return false;
    return bodies.some(({ x, y, z }) => {
      const head = window.duskward.toScreen(x - 0.6, y + 3, z);
      const feet = window.duskward.toScreen(x + 0.6, y, z);
      return head.x < right && feet.x > left && head.y < bottom && feet.y > top;
    });
  });
  const aside = cards.filter((card) => card.matches('.in-the-way'));
  return { covering: covering.map(({ id }) => id), aside: aside.map(({ id }) => id) };
}

test('at no size does the objective, the target bar or a lesson cover the hero, the target or the Warden', async ({
  game,
  page,
}) => {
  const bodies = [];
  await game.open('');
  await game.importSave(
    runIn('wardens-hall', ({ heroes: [hero], enemies }) => {
      const warden = enemies.find(({ kind }) => kind === 'warden');
      const target = enemies.find(({ kind }) => kind !== 'warden');
      const { x, y, z } = warden.body;
      Object.assign(hero.body, { x, y, z: z + 6 });
      Object.assign(target.body, { x, y, z: z + 11 });
      bodies.push(hero.body, warden.body, target.body);
    }),
  );
  await game.expectState('play');
  await game.press('KeyQ');
  expect((await game.telemetry()).visibleEnemyIds.split(',')).toEqual(
    expect.arrayContaining(bodies.slice(1).map(({ id }) => `${id}`)),
  );
  await page.evaluate(fillHud, { words: LONGEST_WORDS, shows: ['target', 'lesson'] });
  const madeWay = new Set();
  for (const size of SIZES) {
    await page.setViewportSize({ width: size[0], height: size[1] });
    const { covering, aside } = await page.evaluate(cardsOver, bodies);
    expect({ size, covering }).toEqual({ size, covering: [] });
    for (const id of aside) madeWay.add(id);
  }
  expect(madeWay).toEqual(new Set(['objective', 'target', 'lesson']));
});
