// Goals met in other orders than the one that the arrow suggests.
import { describe, expect, test } from 'vitest';
import { WARD } from '../../src/content/allies.js';
import { USE } from '../../src/content/hero.js';
import { at, NORTH } from '../../src/content/stages/masonry.js';
import { RAMPARTS } from '../../src/content/stages/ramparts.js';
import { STAGES } from '../../src/content/stages/campaign.js';
import { seededRange } from '../../src/lab/scenes/seeded.js';
import { Button, neutralCommand } from '../../src/protocol/command.js';
import { beginAction } from '../../src/sim/movement/body.js';
import { setStanding } from '../../src/sim/core/solids.js';
import { archer, Arena, arenaLevel, husk } from '../support/arena.js';
import { playOut } from '../support/players/bot.js';
import { openCampaign } from '../support/recordings.js';
import { seedsUpTo, sized } from '../support/sweeps.js';

const SIDES = [at(0, 1.9), at(1.9, 0), at(-1.9, 0), at(0, 2.4)];

const unguarded = (level) => ({ ...level, enemies: level.enemies.filter(({ lair }) => lair) });

/** A stage with no guards and nothing to dig, whose hero is set down wherever they could walk. */
class Tour extends Arena {
  constructor(level) {
    super({ level: unguarded(level) });
    this.goals = level.scenery.objectives;
    this.lower(({ blows }) => blows);
  }

  lower(isLowered) {
    const { solids } = this.world.level.scenery;
    solids.forEach((solid, index) => isLowered(solid) && setStanding(this.world, index, false));
  }

  get goal() {
    return this.goals[this.view.objective];
  }

  /** Where the hero stands to meet a goal, if they can walk there. */
  placeFor({ x, z, area, slay }, isReached = this.ground()) {
    const places = area || slay ? [at(x, z)] : SIDES.map((side) => at(x + side.x, z + side.z));
    return places.find((place) => isReached[this.world.terrain.walkGrid.cellAt(place)]);
  }

  ground() {
    return this.world.terrain.walkGrid.flood(this.world.level.scenery.start);
  }

  goalsInReach() {
    const isReached = this.ground();
    return this.goals.filter((goal) => this.placeFor(goal, isReached));
  }

  attempt(goal) {
    Object.assign(this.hero, this.placeFor(goal));
    this.tick();
    if (goal.slay) beginAction(this.enemy.body, 'dead', 1);
    if (goal.needsWard) this.press(Button.ward, WARD.plantTicks);
    else if (goal.area || goal.slay) this.run(2);
    else this.press(Button.interact, USE.slowTicks);
  }

  /** Tries the goals with these words in them. Returns the goal that is then shown. */
  after(...names) {
    for (const name of names) this.attempt(this.goals.find(({ text }) => text.includes(name)));
    return this.goal.text;
  }
}

describe.each(STAGES.map((level) => [level.scenery.id, level]))('in the %s', (_, level) => {
  test('after goals in a random order, the arrow leads to the end, seed 1', () => {
    const between = seededRange(1);
    for (const detours of sized([5, 14], seedsUpTo(30))) {
      const tour = new Tour(level);
      for (let detour = 0; detour < detours; detour++) {
        // Mostly the farthest that there are, so that it gets ahead of the arrow.
        const choices = tour.goalsInReach().filter((goal) => goal !== tour.goals.at(-1));
        tour.attempt(choices.at(-1 - Math.floor(between(0, 1) ** 2 * choices.length)));
      }
      while (tour.view.outcome === 'playing') {
        const { goal } = tour;
        expect(tour.goalsInReach()).toContain(goal);
        tour.attempt(goal);
        expect([tour.goal, tour.view.outcome]).not.toEqual([goal, 'playing']);
      }
    }
  });

  test('with every way open, each goal settles those before it, but for a key', () => {
    const { objectives } = level.scenery;
    const needed = objectives.findIndex(({ text }) => text.includes('the key'));
    objectives.slice(0, -1).forEach((goal, index) => {
      const tour = new Tour(level);
      tour.lower(({ group }) => group);
      tour.world.state.heroes[0].supplies.wards = 1;
      tour.attempt(goal);
      const isLocked = goal.text.startsWith('Unlock');
      const next = index > needed ? needed : index + 1;
      expect([goal.text, tour.view.objective]).toEqual([goal.text, isLocked ? 0 : next]);
    });
  });
});

test('the ward above the hedges can be skipped', () => {
  const tour = new Tour(RAMPARTS);
  expect(tour.after('wards', 'prisoner', 'wall walk')).toContain('Plant a ward');
  expect(tour.after('lever')).toContain('the key');
});

test.each([at(54, 39), at(59, 32), at(54, 26), at(49.5, 35)])(
  'a ward planted from ($x, $z) is above the hedges',
  (place) => {
    const tour = new Tour(RAMPARTS);
    tour.after('wards', 'prisoner', 'wall walk');
    tour.attempt({ ...tour.goal, ...place });
    expect(tour.goal.text).toContain('Pull the lever');
  },
);

test('a hero who left the wards in their chest is not asked to plant one', () => {
  expect(new Tour(RAMPARTS).after('prisoner', 'wall walk')).toContain('Pull the lever');
});

test('a key that was walked past is still asked for, and what was done since is not', () => {
  const tour = new Tour(RAMPARTS);
  expect(tour.after('prisoner', 'lever', 'bridge', 'winch', 'highest')).toContain('the key');
  expect(tour.after('the key')).toContain('highest terrace');
});

test.each([1, 2, 3])(
  'coming up into stage %d from its far end, the goal is the way back',
  (number) => {
    const campaign = openCampaign(
      { seed: 1, stage: STAGES[number].scenery.id },
      STAGES.map(unguarded),
    );
    const stairs = campaign.session.scenery.fixtures.find(({ goesUp }) => goesUp);
    Object.assign(campaign.session.world.state.heroes[0].body, at(stairs.x, stairs.z + 2.4));
    const using = { decide: () => ({ ...neutralCommand(), pressed: Button.interact }) };
    playOut(campaign.session, using, 2);
    campaign.takeStairs();
    const { session } = campaign;
    session.tick(neutralCommand());
    expect([campaign.stageNumber, session.view.objective]).toEqual([
      number,
      session.scenery.objectives.length - 1,
    ]);
    playOut(session, using, 2);
    expect(session.nextStage).toBe(STAGES[number].scenery.id);
  },
);

test('slaying one kind does not settle another', () => {
  const level = arenaLevel({ enemies: [husk(30, 5, NORTH), archer(30, 28, NORTH)] });
  const hunts = ['husk', 'archer'].map((slay) => ({ text: slay, ...at(30, 5), slay }));
  level.scenery.objectives.unshift(...hunts);
  const arena = new Arena({ level });
  arena.press(Button.attack, 20, { assist: true });
  expect([arena.enemies[1].body.health, arena.view.objective]).toEqual([0, 0]);
  beginAction(arena.enemy.body, 'dead', 1);
  arena.tick();
  expect(arena.view.objective).toBe(2);
});
