import type { App } from '../app/app.js';
import type { Screen } from '../app/screen.js';
import { bestOf, type Result, resultFor, streakOf } from '../saves/descent/records.js';
import { FLOORS } from '../saves/descent/run-format.js';
import { dayOf } from '../saves/descent/seeds.js';
import { byId, fill } from '../ui/dom.js';
import type { DescentMode } from './descent-mode.js';
import { freshSeed } from './links.js';
import { element } from './markup.js';
import { endingOf, streakWords, timeOf } from './words.js';

const RULES = `${FLOORS} floors, one life. Each floor gives a relic, and pays for how you cross it.`;

function bestLine(result: Result): HTMLElement {
  const ending = element('b', endingOf(result), result.isAided ? ', aided' : '');
  return element('li', ending, timeOf(result.ticks), element('span', result.seed));
}

function playedWords(result: Result): string {
  const ending = endingOf(result).toLowerCase();
  return `You ${ending} in ${timeOf(result.ticks)}. That result stands, so a replay is practice.`;
}

/** The rules and the records, before today's descent or a fresh one. */
export function gateScreen(app: App, mode: DescentMode, isToday: boolean): Screen {
  const { store } = mode;
  let today = '';
  const isUnderWay = () => isToday && store.readIfSound()?.seed === today;

  function show(): void {
    today = dayOf(Date.now());
    const { records, problem } = store.records();
    const played = isToday ? resultFor(records, today) : undefined;
    const streak = streakWords(streakOf(records, today));
    fill('descent-name', isToday ? 'Today’s descent' : 'A fresh descent');
    const date = isToday ? `${today}, the same for all.` : '';
    fill('descent-note', `${date} ${played ? playedWords(played) : RULES} ${streak}`.trim());
    const begin = played ? 'Replay' : 'Go down';
    fill('descent-begin', isUnderWay() ? 'Resume' : begin);
    byId('best-runs').replaceChildren(...bestOf(records.results).map(bestLine));
    byId('last-run').hidden = !store.has('lastRun');
    if (problem) app.menus.tell(`The descent’s records cannot be read. ${problem}`);
  }

  return {
    onShow: show,
    actions: {
      async begin() {
        if (isUnderWay()) await mode.resume();
        else if (!isToday) await mode.begin(freshSeed());
        else if (today === dayOf(Date.now())) await mode.begin(today);
        else {
          show();
          app.menus.tell('It is past midnight in UTC, so there is a new descent.');
        }
      },
      lastRun: () => mode.showLastRun(),
    },
  };
}
