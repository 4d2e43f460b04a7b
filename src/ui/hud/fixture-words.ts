import { type Fixture, type Point } from '../../world/level.js';
import { NO_FIXTURE, NO_SOLID, type PlayerView } from '../../protocol/player-view.js';
import { canPay, ITEMS, type Supplies, type ItemName } from '../../content/items.js';

const PROMPTS: Record<Exclude<Fixture['kind'], 'mould'>, [ready: string, unpaid?: string]> = {
  lever: ['Pull the lever'],
  winch: ['Turn the winch', 'Locked: find the key'],
  pump: ['Work the pump'],
  cage: ['Open the cell'],
  chest: ['Open the chest'],
  relic: ['Take the relic'],
  beacon: ['Light the beacon'],
  site: ['Build a barricade (1 ore)', 'A barricade needs 1 ore'],
  shrine: [''],
  stairs: ['Go down', 'Locked: find the key'],
};

export const DOUSE_PROMPT = 'Put out the brazier';
export const HUNTED_PROMPT = 'Not while you are hunted';

const NEWS: Partial<Record<Fixture['kind'], string>> = {
  lever: 'Chains rattle in the walls.',
  winch: 'Somewhere near, iron grinds open.',
  cage: 'Wren: “I owe you my eyes. Point, and I will look.”',
  pump: 'The deep water drains away.',
  shrine: 'The shrine heals you. If you fall, you will wake here.',
};
export const ONE_LIFE_SHRINE = 'The shrine heals you, but it cannot bring you back.';

export function nameOfGoods([name, count]: [string, number]): string {
  const { one, many } = ITEMS[name as ItemName];
  return count === 1 ? one : `${count} ${many}`;
}

export function promptFor(fixture: Fixture, supplies: Supplies, isUsed: boolean): string {
  if (fixture.kind === 'stairs' && fixture.goesUp) return 'Go up';
  const isReady = isUsed || canPay(supplies, fixture.cost);
  if (fixture.kind !== 'mould') return PROMPTS[fixture.kind][isReady ? 0 : 1] ?? '';
  const made = nameOfGoods(Object.entries(fixture.holds)[0]);
  const cost = `${fixture.cost?.count} ore`;
  return isReady ? `Cast ${made} (${cost})` : `Bring ${cost} for ${made}`;
}

/** What the Use button would do now, or why it would not. Empty if nothing is in reach. */
export function promptOf(view: PlayerView, fixtures: Fixture[]): string {
  const { hero, supplies, fixtureInReach, brazierInReach } = view;
  if (hero.health === 0) return '';
  if (fixtureInReach === NO_FIXTURE) return brazierInReach === NO_SOLID ? '' : DOUSE_PROMPT;
  if (view.isFixtureRefused) return HUNTED_PROMPT;
  return promptFor(fixtures[fixtureInReach], supplies, view.used[fixtureInReach]);
}

/** What the hero learns on using the fixture at this place, if anything. */
export function describeFind(fixtures: Fixture[], place: Point): string | undefined {
  const fixture = fixtures.find(({ x, z }) => x === place.x && z === place.z);
  if (!fixture || !('holds' in fixture)) return fixture && NEWS[fixture.kind];
  const held = Object.entries(fixture.holds);
  const verb = { mould: 'Made', chest: 'Found', relic: 'A secret! You take' }[fixture.kind];
  const news = `${verb} ${new Intl.ListFormat('en').format(held.map(nameOfGoods))}.`;
  const powers = held.map(([name]) => ITEMS[name as ItemName]).filter(({ stats }) => stats);
  return [news, ...powers.map(({ description }) => description)].join(' ');
}
