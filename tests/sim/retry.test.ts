import { describe, expect, test } from 'vitest';
import { RETRY } from '../../src/content/hero.js';
import { at, block, SOUTH } from '../../src/content/stages/masonry.js';
import { STAGES } from '../../src/content/stages/campaign.js';
import { Button, neutralCommand } from '../../src/protocol/command.js';
import { hasEvent } from '../../src/data/views.js';
import { defaultTuning } from '../../src/content/tuning.js';
import { LocalSession } from '../../src/session/local-session.js';
import { archer, arenaLevel, husk } from '../support/arena.js';
import { Bot, playOut } from '../support/players/bot.js';
import { openCampaign, runUntil, realSave } from '../support/recordings.js';

const sending = (command) => ({ decide: () => ({ ...neutralCommand(), ...command }) });
const open = (level, saved) => new LocalSession(level, 1, defaultTuning(), saved);
const huntersOf = (session) =>
  session.inspect().view.enemies.filter(({ awareness }) => awareness !== 'unaware');

function until(session, holds, command) {
  while (!holds(session.view)) session.tick({ ...neutralCommand(), ...command });
}

test('a retry goes back to the last shrine, and is the same every time', () => {
  const { session } = runUntil((view) => hasEvent(view, 'shrine'));
  const progress = ({ tick, hero, used, standing, objective }) =>
    structuredClone([tick, hero.x, hero.z, used, standing, objective]);
  const atShrine = progress(session.view);
  session.retry();
  const hash = session.hash();
  for (let attempt = 0; attempt < 2; attempt++) {
    playOut(session, new Bot(session.scenery), 10);
    expect(session.hash()).not.toBe(hash);
    session.retry();
    expect([session.hash(), progress(session.view)]).toEqual([hash, atShrine]);
  }
});

test.each([
  ['easy', 4],
  ['normal', 2],
])(
  'on %s, a hero who set out with two flasks has %d after any number of retries',
  (difficulty, flasks) => {
    const { session } = openCampaign({ seed: 1, stage: 'gatehouse', difficulty });
    session.retry();
    session.retry();
    expect(session.view.supplies.flasks).toBe(flasks);
  },
);

describe('chased onto a shrine', () => {
  const posts = [husk(29, 27, SOUTH), husk(31, 27, SOUTH), archer(33, 26, SOUTH)];
  const level = arenaLevel({ enemies: posts, fixtures: [{ kind: 'shrine', ...at(30, 46) }] });

  function fallen() {
    const session = open(level);
    until(session, ({ hero }) => hero.health < 100);
    until(session, (view) => hasEvent(view, 'shrine'), { moveZ: 0.7 });
    expect(huntersOf(session)).toHaveLength(3);
    until(session, ({ hero }) => hero.health === 0);
    return session;
  }

  test('the hero wakes with the hunters at their posts, and no arrow in the air', () => {
    const session = fallen();
    session.retry();
    const { enemies, projectiles } = session.inspect().view;
    expect(enemies).toMatchObject(posts.map(({ x, z }) => ({ x, z })));
    expect([huntersOf(session), projectiles.length]).toEqual([[], 0]);
    expect(session.view.enemies.length).toBe(0);
  });

  test('a save of the fallen hero opens as that retry', () => {
    const session = fallen();
    const opened = open(level, session.save());
    session.retry();
    expect([opened.hash(), opened.view.hero.health]).toEqual([session.hash(), 100]);
  });

  test('a guard who overlooks it sees nothing until the hero stirs, or has had time to', () => {
    const session = fallen();
    const secondsUnnoticed = (command) => {
      session.retry();
      const { tick } = session.view;
      until(session, () => huntersOf(session).length > 0, command);
      return Math.round((session.view.tick - tick) / 60);
    };
    expect([{}, { moveX: 0.1 }].map(secondsUnnoticed)).toEqual([RETRY.wakingTicks / 60, 0]);
  });
});

test('one who came down the stairs with 6 health and no flask wakes whole, with a flask', () => {
  const campaign = openCampaign({ seed: 1, stage: 'undercroft' });
  const [hero] = campaign.session.world.state.heroes;
  hero.body.health = 6;
  Object.assign(hero.supplies, { flasks: 0, bolts: 0 });
  playOut(campaign.session, sending({ moveZ: -0.2, pressed: Button.interact }), 8);
  campaign.takeStairs();
  const { session } = campaign;
  expect([session.scenery, session.view.hero.health]).toEqual([STAGES[0].scenery, 6]);
  session.retry();
  expect(session.view).toMatchObject({ hero: { health: 100 }, supplies: { flasks: 1, bolts: 4 } });
});

test.each([1, 2, 3])(
  'the checkpoint in a real save of format %d is made fair too',
  async (format) => {
    const save = await realSave(format);
    const { heroes, enemies } = save.stages[0].checkpoint.state;
    const hunter = enemies.find(({ body }) => body.health > 0);
    heroes[0].body.health = 6;
    heroes[0].supplies.flasks = 0;
    hunter.mind = 'hunt';
    Object.assign(hunter.body, at(heroes[0].body.x, heroes[0].body.z + 1));
    const { session } = openCampaign(save);
    session.retry();
    playOut(session, sending({}), 3);
    const { hero, supplies } = session.view;
    expect([hero.health, supplies.flasks, huntersOf(session)]).toEqual([100, 1, []]);
  },
);

test('retrying again and again gains nothing', () => {
  const session = open(
    arenaLevel({
      solids: [block('ore', 29, 28, 31, 29)],
      fixtures: [{ kind: 'chest', ...at(31.5, 30), holds: { keys: 1, ore: 2, flasks: 1 } }],
    }),
  );
  const hauls = [1, 2, 3].map(() => {
    playOut(session, sending({ pressed: Button.interact }), 1);
    playOut(session, sending({ pressed: Button.attack, aimZ: -1 }), 2);
    const { keys, ore, flasks } = session.view.supplies;
    session.retry();
    return { keys, ore, flasks };
  });
  expect(hauls).toEqual(Array(3).fill({ keys: 1, ore: 3, flasks: 3 }));
});
