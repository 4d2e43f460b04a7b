import type { Screen } from '../app/screen.js';
import { ITEMS } from '../content/items.js';
import { RELIC_STYLES, type RelicName } from '../content/relics.js';
import type { Descent } from '../session/descent/descent.js';
import { DEEDS, deedsOf, type FloorTally } from '../session/descent/rewards.js';
import { byId, fill } from '../ui/dom.js';
import { themeOf } from '../view/themes.js';
import type { DescentMode } from './descent-mode.js';
import { deedLine, element, icon } from './markup.js';
import { DEED_WORDS, payOf } from './words.js';

function payLines(tally: FloorTally): HTMLElement[] {
  return DEEDS.map((deed) => {
    const isEarned = deedsOf(tally).includes(deed);
    const pay = isEarned ? `Pays ${payOf(deed)}` : 'Not earned';
    const line = deedLine(deed, pay, DEED_WORDS[deed].measure(tally));
    line.classList.toggle('spent', !isEarned);
    return line;
  });
}

function relicButton(relic: RelicName, held: RelicName[]): HTMLElement {
  const { label, description, icon: drawing } = ITEMS[relic];
  const style = RELIC_STYLES[relic];
  const alike = held.filter((each) => RELIC_STYLES[each] === style).length;
  const button = element(
    'button',
    icon(drawing),
    element('b', label),
    element('small', `Way of ${style}`, alike > 0 ? `: ${alike}\u00a0held` : ''),
    element('span', description),
  );
  button.dataset.action = relic;
  return button;
}

/** Between floors: what the floor paid, and the relics of which one is taken. */
export function relicScreen(mode: DescentMode, run: Descent): Screen {
  const { offer, session, relics, floor } = run;
  const take = (relic: RelicName) => () => {
    run.goDown(relic);
    return mode.goOn(run);
  };
  const exit = mode.exitFrom(run);
  fill('quit', exit.label);
  fill('relics-heading', `Floor ${floor} is behind you`);
  fill('relics-note', `You have ${session.view.hero.health} health. Take one relic down.`);
  byId('floor-pay').replaceChildren(...payLines(session.tally()));
  byId('relics').replaceChildren(...offer.map((relic) => relicButton(relic, relics)));
  return {
    theme: themeOf(session.scenery),
    actions: {
      ...Object.fromEntries(offer.map((relic) => [relic, take(relic)])),
      keep: () => mode.keepLinked(run, () => mode.goOn(run)),
      quit: () => exit.leave(),
    },
  };
}
