import { expect, test } from 'vitest';
import { at, NORTH, SOUTH } from '../../src/content/stages/masonry.js';
import { Button, neutralCommand } from '../../src/protocol/command.js';
import { arenaLevel, husk } from '../support/arena.js';
import { openCampaign } from '../support/recordings.js';

function stageOf(id, leadsTo, enemies) {
  const level = arenaLevel({ enemies, fixtures: [{ kind: 'stairs', ...at(31, 29), leadsTo }] });
  return { ...level, scenery: { ...level.scenery, id, name: id } };
}

const levelsWith = (enemies) => [stageOf('upper', 'lower', enemies), stageOf('lower', 'upper', [])];
const open = (enemies = []) => openCampaign({ seed: 1, stage: 'upper' }, levelsWith(enemies));

function playUntil({ session }, holds, pressed = 0) {
  for (let tick = 0; !holds(session.view); tick++) {
    if (tick > 1200) throw new Error(`It never held: ${holds}`);
    session.tick({ ...neutralCommand(), assist: true, pressed });
  }
}

function leave(campaign) {
  playUntil(campaign, ({ outcome }) => outcome === 'left', Button.interact);
  return campaign.stageTally();
}

test('a quiet way down earns two marks, and the way back up has no card', () => {
  const campaign = open([husk(30, 20, NORTH)]);
  expect(campaign.stageTally()).toBeUndefined();
  expect(leave(campaign)).toMatchObject({
    ...{ name: 'upper', ticks: campaign.session.view.tick, alarms: 0, kills: 0 },
    marks: { neverSeen: true, nobodyHarmed: true, allExplored: false },
  });
  campaign.takeStairs();
  expect(leave(campaign)).toBeUndefined();
});

test('a fight earns neither', () => {
  const campaign = open([husk(30, 24, SOUTH)]);
  playUntil(campaign, ({ enemies }) => enemies[0].action === 'windUp');
  playUntil(campaign, ({ enemies }) => enemies[0].health === 0, Button.attack);
  expect(leave(campaign)).toMatchObject({
    ...{ alarms: 1, kills: 1 },
    marks: { neverSeen: false, nobodyHarmed: false },
  });
});

test('a blow that does not kill is still harm, and a save with no count of alarms earns no mark', () => {
  const save = open().save();
  const [team] = save.stages[0].snapshot.state.teams;
  delete team.alarms;
  team.blows = 1;
  expect(leave(openCampaign(save, levelsWith([])))).toMatchObject({
    ...{ alarms: undefined, kills: 0 },
    marks: { neverSeen: false, nobodyHarmed: false },
  });
});

test.each([
  [73, false],
  [78, true],
])('with %i of 80 rows seen, all explored is %s', (maxZ, allExplored) => {
  const campaign = open();
  const { explored } = campaign.session.memory;
  explored.data.fill(255, 0, Math.round(maxZ / explored.cellSize) * explored.columns);
  expect(leave(campaign).marks).toMatchObject({ allExplored });
});
