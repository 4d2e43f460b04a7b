// What goes with the hero from stage to stage, and what stays behind.
import { expect, test } from 'vitest';
import { at } from '../../src/content/stages/masonry.js';
import { Button, neutralCommand } from '../../src/protocol/command.js';
import { hasEvent } from '../../src/data/views.js';
import { arenaLevel } from '../support/arena.js';
import { playOut } from '../support/players/bot.js';
import { openCampaign } from '../support/recordings.js';

const using = { decide: () => ({ ...neutralCommand(), pressed: Button.interact }) };

function landing(id, leadsTo, layout = {}) {
  const level = arenaLevel({ ...layout, fixtures: [{ kind: 'stairs', ...at(30, 28), leadsTo }] });
  return { ...level, scenery: { ...level.scenery, id } };
}

test.each([false, true])(
  'Wren says why she stays behind, unless she is captive: %s',
  (isCaptive) => {
    const soldiers = [{ kind: 'scout', leader: 0, ...at(34, 30), isCaptive }];
    const campaign = openCampaign({ seed: 1, stage: 'above' }, [
      landing('above', 'below', { soldiers }),
      landing('below', 'above'),
    ]);
    const partings = ['down', 'up'].map(() => {
      playOut(campaign.session, using, 2);
      campaign.takeStairs();
      return hasEvent(campaign.session.view, 'parting');
    });
    expect(partings).toEqual([!isCaptive, false]);
  },
);
