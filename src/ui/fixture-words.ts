import type { Fixture, Point } from '../protocol/level.js';
import { canPay, type Supplies, type SupplyName } from '../protocol/supplies.js';

const PROMPTS: Record<Fixture['kind'], [ready: string, unpaid?: string]> = {
  lever: ['Pull the lever'],
  winch: ['Turn the winch'],
  pump: ['Work the pump'],
  cage: ['Open the cell'],
  chest: ['Open the chest'],
  mould: [''],
  site: ['Build a barricade (1 ore)', 'A barricade needs 1 ore'],
  shrine: [''],
  stairs: ['Go down', 'Locked: find the key'],
};
const MOULD_PROMPTS = {
  blade: ['Cast a keener blade (3 ore)', 'A keener blade needs 3 ore'],
  mail: ['Cast a mail coat (3 ore)', 'A mail coat needs 3 ore'],
  bow: ['Cast a steel bow (3 ore)', 'A steel bow needs 3 ore'],
};
const NEWS: Partial<Record<Fixture['kind'], string>> = {
  lever: 'Chains rattle in the walls.',
  winch: 'To the east, a grate grinds open.',
  cage: 'Wren: “I owe you my eyes. Point, and I will look.”',
  pump: 'The deep water drains away.',
  shrine: 'The shrine heals you. If you fall, you will wake here.',
};
const NAMES: Record<SupplyName, [one: string, many?: string]> = {
  bolts: ['a bolt', 'bolts'],
  flasks: ['a flask', 'flasks'],
  keys: ['the stair key', 'keys'],
  smoke: ['a smoke pot', 'smoke pots'],
  wards: ['a ward', 'wards'],
  ore: ['1 ore', 'ore'],
  lens: ['the thermal lens'],
  blade: ['a keener blade'],
  mail: ['a mail coat'],
  bow: ['a steel bow'],
};

export function promptFor(fixture: Fixture, supplies: Supplies, isUsed: boolean): string {
  if (fixture.kind === 'stairs' && fixture.goesUp) return 'Go up';
  const wording = isUsed || canPay(supplies, fixture.cost) ? 0 : 1;
  if (fixture.kind !== 'mould') return PROMPTS[fixture.kind][wording] ?? '';
  if (fixture.holds.blade) return MOULD_PROMPTS.blade[wording];
  return MOULD_PROMPTS[fixture.holds.mail ? 'mail' : 'bow'][wording];
}

/** What the hero learns on using the fixture at this place, if anything. */
export function describeFind(fixtures: Fixture[], place: Point): string | undefined {
  const fixture = fixtures.find(({ x, z }) => x === place.x && z === place.z);
  if (!fixture || !('holds' in fixture)) return fixture && NEWS[fixture.kind];
  const finds = Object.entries(fixture.holds).map(([name, count]) => {
    const [one, many] = NAMES[name as SupplyName];
    return count === 1 ? one : `${count} ${many}`;
  });
  const news = `${fixture.kind === 'mould' ? 'Made' : 'Found'} ${new Intl.ListFormat('en').format(finds)}.`;
  return fixture.holds.lens ? `${news} L, or its button, looks through the lens.` : news;
}
