// Saves that released games made, opened in the stages as they are now, whatever those are.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { STAGES } from '../../src/content/stages/campaign.js';
import { defaultTuning } from '../../src/content/tuning.js';
import { unpackSave } from '../../src/saves/save-file.js';
import { readSave } from '../../src/saves/save-format.js';
import { LocalSession } from '../../src/session/local-session.js';
import { openCampaign } from '../support/recordings.js';
import { sized } from '../support/sweeps.js';
import { goalThatSticks, isOnFreeGround, whoNotices } from './playable.js';

const FOLDER = new URL('../fixtures/', import.meta.url);
const SAVES = await Promise.all(
  readdirSync(FOLDER)
    .filter((name) => name.startsWith('save-'))
    .map(async (name) => [name, await unpackSave(new Blob([readFileSync(new URL(name, FOLDER))]))]),
);

test('there is a save from the midst of each stage', () => {
  const stages = new Set(SAVES.map(([, { stage }]) => stage));
  expect(stages).toEqual(new Set(STAGES.map(({ scenery }) => scenery.id)));
});

describe.each(SAVES)('%s', (_, save) => {
  const saved = save.stages.find(({ id }) => id === save.stage);

  describe.each(['snapshot', 'checkpoint'])('at its %s', (part) => {
    function open() {
      const { session } = openCampaign(save);
      if (part === 'checkpoint') session.retry();
      return session;
    }

    test('the hero is on free ground, where no guard notices them', () => {
      const session = open();
      expect([isOnFreeGround(session), whoNotices(session, sized(8, 90))]).toEqual([true, []]);
    });

    test('the goals lead to the end of the stage', () => {
      expect(goalThatSticks(open())).toBeUndefined();
    });
  });

  test('the hero has what they had, and the run its time and its kills', () => {
    const { view, world } = openCampaign(save).session;
    const { heroes, tick, teams } = saved.snapshot.state;
    const { keys: _keys, ...supplies } = heroes[0].supplies;
    expect(view).toMatchObject({ tick, supplies, hero: { health: heroes[0].body.health } });
    expect(world.state.teams[0].kills).toBe(teams[0].kills);
  });

  test('saved again, it opens exactly as it was left', () => {
    const campaign = openCampaign(save);
    whoNotices(campaign.session, 1);
    const again = openCampaign(readSave(JSON.parse(JSON.stringify(campaign.save()))));
    expect(again.session.hash()).toBe(campaign.session.hash());
  });
});

test('each stage that was left behind can be gone back into, and left again', () => {
  const [, save] = SAVES.find(([name]) => name.includes('wardens-hall'));
  const open = (level) => {
    const saved = save.stages.find(({ id }) => id === level.scenery.id);
    return new LocalSession(level, save.seed, defaultTuning(), saved);
  };
  STAGES.slice(0, -1).forEach((level, index) => {
    const session = open(level);
    session.welcome(open(STAGES[index + 1]));
    expect([isOnFreeGround(session), goalThatSticks(session)]).toEqual([true, undefined]);
    expect(session.nextStage).toBe(STAGES[index + 1].scenery.id);
  });
});
