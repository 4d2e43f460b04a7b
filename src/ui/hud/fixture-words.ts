import type { Fixture, Point } from '../../world/level.js';
import { canPay, type Supplies, type SupplyName } from '../../content/supplies.js';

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

const NEWS: Partial<Record<Fixture['kind'], string>> = {
  lever: 'Chains rattle in the walls.',
  winch: 'Somewhere near, iron grinds open.',
  cage: 'Wren: “I owe you my eyes. Point, and I will look.”',
  pump: 'The deep water drains away.',
  shrine: 'The shrine heals you. If you fall, you will wake here.',
};

const NAMES: Record<SupplyName, [one: string, many?: string]> = {
  bolts: ['a bolt', 'bolts'],
  flasks: ['a flask', 'flasks'],
  keys: ['a key', 'keys'],
  smoke: ['a smoke pot', 'smoke pots'],
  wards: ['a ward', 'wards'],
  ore: ['1 ore', 'ore'],
  lens: ['the thermal lens'],
  blade: ['a keener blade'],
  mail: ['a mail coat'],
  bow: ['a steel bow'],
  cloak: ['the moth cloak'],
  censer: ['the censer'],
  quiver: ['the gleaner’s quiver'],
  heart: ['the ember heart'],
};

/** How each upgrade and relic changes a fight. The inventory repeats these. */
export const POWERS: Partial<Record<SupplyName, string>> = {
  blade: 'It cuts 40% deeper, and your third blow sweeps all round you.',
  mail: 'You take 30% less harm, and no blow stops your swing.',
  bow: 'Bolts do 60% more harm, and go through everyone in a line.',
  cloak: 'Roll through a blow, and whoever dealt it is dazed.',
  censer: 'A smoke pot dazes those on whom it lands.',
  quiver: 'Each enemy that you fell by surprise gives you a bolt.',
  heart: 'Each blow on the unwary or the dazed heals you.',
};

function nameOf([name, count]: [string, number]): string {
  const [one, many] = NAMES[name as SupplyName];
  return count === 1 ? one : `${count} ${many}`;
}

/** Made once for each, since a prompt is asked for on every tick. */
const mouldPrompts = new WeakMap<Fixture, string[]>();

export function promptFor(fixture: Fixture, supplies: Supplies, isUsed: boolean): string {
  if (fixture.kind === 'stairs' && fixture.goesUp) return 'Go up';
  const wording = isUsed || canPay(supplies, fixture.cost) ? 0 : 1;
  if (fixture.kind !== 'mould') return PROMPTS[fixture.kind][wording] ?? '';
  if (!mouldPrompts.has(fixture)) {
    const [made, cost] = [nameOf(Object.entries(fixture.holds)[0]), `${fixture.cost?.count} ore`];
    mouldPrompts.set(fixture, [`Cast ${made} (${cost})`, `Bring ${cost} for ${made}`]);
  }
  return mouldPrompts.get(fixture)?.[wording] ?? '';
}

/** What the hero learns on using the fixture at this place, if anything. */
export function describeFind(fixtures: Fixture[], place: Point): string | undefined {
  const fixture = fixtures.find(({ x, z }) => x === place.x && z === place.z);
  if (!fixture || !('holds' in fixture)) return fixture && NEWS[fixture.kind];
  const held = Object.entries(fixture.holds);
  const verb = { mould: 'Made', chest: 'Found', relic: 'A secret! You take' }[fixture.kind];
  const news = `${verb} ${new Intl.ListFormat('en').format(held.map(nameOf))}.`;
  return [news, ...held.flatMap(([name]) => POWERS[name as SupplyName] ?? [])].join(' ');
}
