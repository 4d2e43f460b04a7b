// Pins what happens, tick by tick, for recorded commands. A refactoring must leave every pin as it is.
// After a deliberate change to a rule, `npm run pins` records the commands and the digests again.
import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { STAGES } from '../../src/content/stages/campaign.js';
import { seededRange } from '../../src/lab/scenes/seeded.js';
import { packCommand, unpackCommand } from '../../src/net/wire/messages.js';
import { Atlas } from '../../src/bots/atlas.js';
import { HeroBot } from '../../src/bots/hero-bot.js';
import { Bot } from '../support/players/bot.js';
import { joined } from '../support/joined-match.js';
import { botMatch } from '../support/matches.js';
import { openCampaign, SEED } from '../support/recordings.js';
import { Digest } from './digest.js';

const IS_RECORDING = import.meta.env.MODE === 'record';
/** The bits of the buttons that there were when this was first recorded. */
const BUTTON_BITS = 11;
const EVERYTHING = {
  ...{ bolts: 30, flasks: 9, smoke: 9, ore: 9, wards: 3, lens: 1, blade: 1, mail: 1, bow: 1 },
  ...{ cloak: 1, censer: 1, quiver: 1, heart: 1 },
};

/** Also presses any button now and then, so that those which the player never needs are pinned too. */
function restless(player) {
  const between = seededRange(SEED);
  return (view) => {
    const command = player.decide(view);
    if (between(0, 25) >= 1) return command;
    return { ...command, pressed: 1 << Math.floor(between(0, BUTTON_BITS)) };
  };
}

/** Plays the recorded commands of this name, or records those that `decide` gives. */
async function expectPinned(name, { view, tick, decide, mostTicks, alsoView }) {
  const file = new URL(`commands/${name}.json.gz`, import.meta.url);
  const commands = IS_RECORDING ? [] : JSON.parse(gunzipSync(readFileSync(file)).toString());
  const digest = new Digest();
  for (let count = 0; IS_RECORDING ? count < mostTicks : count < commands.length; count++) {
    if (IS_RECORDING && view.outcome !== 'playing') break;
    tick(unpackCommand((commands[count] ??= packCommand(decide(view)))));
    digest.add(view, ...(alsoView ? [alsoView()] : []));
  }
  if (IS_RECORDING) writeFileSync(file, gzipSync(JSON.stringify(commands)));
  await expect(digest.finish()).toMatchFileSnapshot(`digests/${name}.txt`);
}

/** An offline session is pinned as the player perceives it, and with all that is hidden as well. */
const offline = (session) => ({
  view: session.view,
  tick: (command) => session.tick(command),
  alsoView: () => session.inspect().view,
});

const ids = STAGES.map(({ scenery }) => scenery.id);

test.each(ids)('the way through %s', async (stage) => {
  const { session } = openCampaign({ seed: SEED, stage, difficulty: 'easy' });
  const bot = new Bot(session.scenery);
  const decide = (view) => bot.decide(view);
  await expectPinned(stage, { ...offline(session), decide, mostTicks: 20_000 });
  expect(['left', 'won']).toContain(session.view.outcome);
});

test.each(ids)('every item and button in %s', async (stage) => {
  const save = openCampaign({ seed: SEED, stage, difficulty: 'hard' }).save();
  Object.assign(save.stages[0].snapshot.state.heroes[0].supplies, EVERYTHING);
  const { session } = openCampaign(save);
  const decide = restless(new Bot(session.scenery));
  await expectPinned(`${stage}-equipped`, { ...offline(session), decide, mostTicks: 2400 });
  expect(session.view.supplies.smoke).toBeLessThan(EVERYTHING.smoke);
});

test('a skirmish', async () => {
  const { session, bot } = botMatch(SEED);
  await expectPinned('skirmish', { ...offline(session), decide: restless(bot), mostTicks: 4800 });
  expect(session.view.match.ownScore).toBeGreaterThan(0);
});

test('the views that a client decodes in an online match', async () => {
  const { session, tick } = joined({ squadSize: 5 });
  const decide = restless(new HeroBot(new Atlas(session.scenery), 'normal', SEED, 0));
  await expectPinned('online', { view: session.view, tick, decide, mostTicks: 2400 });
  expect(session.view.match.ownScore).toBeGreaterThan(0);
});
