import { describe, expect, test } from 'vitest';
import { FIGHTERS } from '../../src/content/fighters.js';
import { HERO } from '../../src/content/hero.js';
import { at } from '../../src/content/stages/masonry.js';
import { STAGES } from '../../src/content/stages/campaign.js';
import { WORKS } from '../../src/content/stages/hall-works.js';
import { Button, neutralCommand } from '../../src/protocol/command.js';
import { footprintOf, measureClearance } from '../../src/world/footprint.js';
import { contains, standsAtFirst, stopsBodies } from '../../src/world/level.js';
import { readSave } from '../../src/saves/save-format.js';
import { Terrain } from '../../src/sim/movement/terrain.js';
import { themeOf } from '../../src/view/themes.js';
import { Arena } from '../support/arena.js';
import { playOut } from '../support/players/bot.js';
import { newCampaign, openCampaign } from '../support/recordings.js';

const stages = STAGES.map((level) => [level.scenery.id, level]);

/** Plays a stage on paper: whatever can be walked to is worked, until nothing new opens. */
function solve({ scenery, enemies }) {
  const terrain = new Terrain(scenery);
  const { walkGrid } = terrain;
  const open = (name) =>
    scenery.solids.forEach(
      (solid, index) => solid.group === name && terrain.setStanding(index, false),
    );
  scenery.solids.forEach((solid, index) =>
    terrain.setStanding(index, standsAtFirst(solid) && !solid.blows),
  );
  const worked = new Set();
  let keys = 0;
  for (;;) {
    const isReached = walkGrid.flood(scenery.start);
    const canStandAt = (place) => isReached[walkGrid.cellAt(place)] === 1;
    const canUse = ({ x, z }) =>
      [
        [0, 1.9],
        [1.9, 0],
        [-1.9, 0],
        [0, -1.9],
        [0, 1.3],
        [0, 2.4],
      ].some(([across, down]) => canStandAt(at(x + across, z + down)));
    const next = scenery.fixtures.find(
      (fixture) =>
        !worked.has(fixture) && canUse(fixture) && (fixture.cost?.of !== 'keys' || keys > 0),
    );
    if (enemies.some((enemy) => enemy.kind === 'warden' && canStandAt(enemy))) open(WORKS.beacon);
    if (!next) return { worked, canStandAt };
    worked.add(next);
    keys += (next.holds?.keys ?? 0) - Number(next.cost?.of === 'keys');
    if (next.opens) open(next.opens);
  }
}

describe.each(stages)('the %s', (_, level) => {
  const { scenery, enemies, soldiers = [] } = level;

  test('has a way to each objective, each fixture and its one secret', () => {
    const { worked, canStandAt } = solve(level);
    expect(scenery.fixtures.filter((fixture) => !worked.has(fixture))).toEqual([]);
    expect([...worked].filter(({ kind }) => kind === 'relic')).toHaveLength(1);
    const isMet = (goal) => {
      if (goal.area) return contains(goal.area, goal) && canStandAt(goal);
      return goal.slay
        ? canStandAt(goal)
        : [...worked].some(({ x, z }) => x === goal.x && z === goal.z);
    };
    expect(scenery.objectives.filter((goal) => !isMet(goal))).toEqual([]);
  });

  test('keeps its secret behind something to dig', () => {
    const solids = scenery.solids.map((solid) => ({ ...solid, blows: undefined }));
    const { worked } = solve({ ...level, scenery: { ...scenery, solids } });
    expect([...worked].filter(({ kind }) => kind === 'relic')).toEqual([]);
  });

  test('spawns nobody, and leads no patrol, inside a solid', () => {
    const feet = scenery.solids.filter(stopsBodies).map(footprintOf);
    const places = [
      { ...scenery.start, radius: HERO.radius },
      ...[...enemies, ...soldiers].flatMap((spawn) =>
        [spawn, ...(spawn.route ?? [])].map(({ x, z }) => ({
          x,
          z,
          radius: FIGHTERS[spawn.kind].radius,
        })),
      ),
    ];
    const isInside = (place) =>
      feet.some((foot) => measureClearance(foot, place).distance < place.radius);
    expect(places.filter(isInside)).toEqual([]);
  });

  test('has checkpoints, and a start at which nobody comes', () => {
    expect(scenery.fixtures.filter(({ kind }) => kind === 'shrine').length).toBeGreaterThanOrEqual(
      3,
    );
    const arena = new Arena({ level });
    arena.run(1200);
    expect(arena.hero.health).toBe(100);
  });
});

test('each stage has its own theme, and more to beat than the first', () => {
  expect(new Set(STAGES.map(({ scenery }) => themeOf(scenery))).size).toBe(STAGES.length);
  const [first, ...later] = STAGES.map(({ enemies }) =>
    enemies.reduce((sum, { kind }) => sum + FIGHTERS[kind].health, 0),
  );
  expect([first, ...later]).toEqual([first, ...later].toSorted((low, high) => low - high));
});

test('a new run has nothing to its name, and a relic that is taken counts as a secret', () => {
  const campaign = newCampaign();
  expect(campaign.tally()).toMatchObject({ ticks: 0, kills: 0, secrets: 0, secretsInAll: 4 });
  expect(campaign.tally().explored).toBeLessThan(0.1);
  const { session } = campaign;
  const { x, z } = session.scenery.fixtures.find(({ kind }) => kind === 'relic');
  Object.assign(session.world.state.heroes[0].body, at(x, z + 1.5));
  playOut(session, { decide: () => ({ ...neutralCommand(), pressed: Button.interact }) }, 1);
  expect([session.view.supplies.cloak, campaign.tally().secrets]).toEqual([1, 1]);
});

test('the difficulty is saved, and goes down the stairs', () => {
  const campaign = openCampaign({ seed: 7, stage: 'undercroft', difficulty: 'hard' });
  playOut(
    campaign.session,
    { decide: () => ({ ...neutralCommand(), moveZ: -0.2, pressed: Button.interact }) },
    8,
  );
  campaign.takeStairs();
  expect([
    campaign.stageNumber,
    openCampaign(readSave(campaign.save())).session.difficulty,
  ]).toEqual([1, 'hard']);
});
