import type { App } from '../app/app.js';
import type { Screen } from '../app/screen.js';
import { generateFloor } from '../content/descent/generate.js';
import { ITEMS } from '../content/items.js';
import { bestOf, type Records, resultFor, resultOf, streakOf } from '../saves/descent/records.js';
import { FLOORS, type SavedDescent } from '../saves/descent/run-format.js';
import { dayOf } from '../saves/descent/seeds.js';
import { deedsOf } from '../session/descent/rewards.js';
import { byId, fill } from '../ui/dom.js';
import type { DescentMode } from './descent-mode.js';
import { drawFloorMap } from './floor-map.js';
import { linkTo } from './links.js';
import { element, icon } from './markup.js';
import { share } from './share.js';
import { counted, DEED_WORDS, shareText, streakWords, timeOf } from './words.js';

/** Up to this many maps are drawn large. */
const FEW_MAPS = 4;

/** Another run of this seed came first. */
function isReplay(run: SavedDescent, records: Records): boolean {
  const [first, own] = [resultFor(records, run.seed), resultOf(run)];
  return first !== undefined && (first.ticks !== own.ticks || first.ending !== own.ending);
}

function noteOn(run: SavedDescent, records: Records): string {
  const isBest = records.results.length > 1 && bestOf(records.results)[0].seed === run.seed;
  return [
    `Seed ${run.seed}.`,
    isReplay(run, records) ? 'A replay, so your first result stands.' : isBest && 'Your best yet.',
    run.isAided && 'Aided: the fog was off, or sight was tuned.',
    run.day && streakWords(streakOf(records, dayOf(Date.now()))),
  ]
    .filter(Boolean)
    .join(' ');
}

function floorFigure(run: SavedDescent, index: number): HTMLElement {
  const record = run.floors[index];
  const floor = run.firstFloor + index;
  const relic = run.relics.at(index);
  const { scenery } = generateFloor(run.seed, floor);
  const canvas = element('canvas');
  drawFloorMap(canvas, scenery, record, !relic && run.outcome === 'dead');
  const deeds = relic ? deedsOf(record).map((deed) => DEED_WORDS[deed]) : [];
  canvas.role = 'img';
  canvas.title = canvas.ariaLabel = [
    `Floor ${floor}, ${scenery.name}`,
    `${counted(record.alarms, 'alarm')}, ${record.kills} felled`,
    ...deeds.map(({ name }) => name),
    ...(relic ? [`Took ${ITEMS[relic].one}`] : []),
  ].join('. ');
  const seals = deeds.map((deed) => icon(deed.icon));
  const caption = element('figcaption', `${floor} · ${timeOf(record.ticks)} `, ...seals);
  return element('figure', canvas, caption);
}

function showMaps(run: SavedDescent): void {
  const maps = byId('floor-maps');
  const { length } = run.floors;
  maps.style.setProperty('--maps', String(length));
  maps.style.setProperty('--half-of-maps', String(Math.ceil(length / 2)));
  maps.classList.toggle('few', length <= FEW_MAPS);
  maps.replaceChildren(...run.floors.map((_, index) => floorFigure(run, index)));
}

/** The end of a run: its maps and figures, and the text to share. */
export function recapScreen(app: App, mode: DescentMode, run: SavedDescent): Screen {
  const { screens, menus } = app;
  const { ending, depth, ticks, alarms, kills } = resultOf(run);
  const records = () => mode.store.records().records;
  const textBox = byId('share-text') as HTMLTextAreaElement;
  textBox.hidden = true;
  fill('recap-heading', ending === 'won' ? 'The beacon burns again' : 'Your lantern goes out');
  fill('recap-note', noteOn(run, records()));
  fill('recap-depth', `${depth} of ${FLOORS}`);
  fill('recap-time', timeOf(ticks));
  fill('recap-alarms', alarms);
  fill('recap-kills', kills);
  showMaps(run);
  return {
    actions: {
      async share() {
        textBox.value = shareText(run, linkTo(location.href, run), isReplay(run, records()));
        const sharing = await share(textBox.value);
        textBox.hidden = sharing !== 'failed';
        if (sharing === 'copied') menus.tell('Copied, with the link. Paste it to a friend.');
        if (sharing !== 'failed') return;
        menus.tell('This browser would not share or copy it. Copy the text below.');
        textBox.focus();
        textBox.select();
      },
      keep() {
        mode.keepResult(run);
        screens.go('recap', recapScreen(app, mode, run), {
          notice: 'It is kept as your last run.',
        });
      },
      fresh: () => mode.openFresh(),
      quit: () => screens.go('title', undefined),
    },
  };
}
