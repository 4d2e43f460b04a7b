import { expect, test } from 'vitest';
import { onlineField } from '../../src/content/stages/watchfield.js';
import { HostedMatch } from '../../src/net/host/hosted-match.js';
import { Roster } from '../../src/net/host/roster.js';
import { ONLINE } from '../../src/net/wire/messages.js';
import { Button, TICKS_PER_SECOND } from '../../src/protocol/command.js';
import { viewFor } from '../../src/sim/core/view-for.js';
import { distanceBetween } from '../../src/sim/movement/body.js';
import { joined } from '../support/joined-match.js';
import { seedsUpTo, sized } from '../support/sweeps.js';

const GUARD_TICKS = ONLINE.guardSeconds * TICKS_PER_SECOND;

test.each([
  ['has dropped', ({ match }) => match.unseat(0)],
  ['is paused', ({ match }) => match.pause(0, true)],
])('for one who %s, a bot keeps the hero at home at first, and then plays', (_, goAway) => {
  const client = joined();
  const { match, body } = client;
  const [start, { supplies, spareWards }] = [{ ...body }, viewFor(match.world, 0)];
  goAway(client);
  const run = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) {
      match.feeds[0]?.commands.add(100 + tick, [[0, 0, 0, 0, false, 0]]);
      match.tick();
    }
  };
  run(GUARD_TICKS);
  expect(match.standIns.has(0)).toBe(true);
  expect(distanceBetween(body, start)).toBeLessThan(0.5);
  expect(viewFor(match.world, 0)).toMatchObject({ supplies, spareWards });
  run(180);
  expect(distanceBetween(body, start)).toBeGreaterThan(10);
});

test.each(seedsUpTo(sized(2, 12)))(
  'left in a fight, it backs off toward home and spends nothing, seed %d',
  (seed) => {
    const match = new HostedMatch(onlineField(5), 'normal', seed);
    const [bot] = match.bots;
    const { body } = match.world.state.heroes[0];
    const [home] = match.world.level.scenery.field.homes;
    while (bot.errand !== 'fight') match.tick();
    const before = distanceBetween(body, home);
    match.standIns.expect(0);
    let pressed = 0;
    let nearest = before;
    for (let tick = 0; tick < 600 && body.health > 0; tick++) {
      match.tick();
      pressed |= bot.command.pressed;
      nearest = Math.min(nearest, distanceBetween(body, home));
    }
    expect(pressed & ~Button.attack).toBe(0);
    expect(body.health).toBeGreaterThan(0);
    expect(nearest).toBeLessThan(before - 5);
  },
);

test('a seat is held for a minute', () => {
  const roster = new Roster();
  const member = roster.admit({ key: 'a', name: '' });
  roster.hold(member, 0);
  expect([roster.expire(59_999), roster.expire(60_000), roster.members]).toEqual([
    [],
    [member],
    [],
  ]);
});
