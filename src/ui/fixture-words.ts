import type { Fixture, Point, Supplies } from '../protocol/level.js';

const PROMPTS: Record<Fixture['kind'], string> = {
  lever: 'Pull the lever',
  chest: 'Open the chest',
  shrine: '',
  stairs: 'Go down',
};
const NAMES: Record<keyof Supplies, [one: string, many: string]> = {
  bolts: ['a bolt', 'bolts'],
  flasks: ['a flask', 'flasks'],
  keys: ['the stair key', 'keys'],
};

export function promptFor(fixture: Fixture, supplies: Supplies): string {
  const isLocked = fixture.kind === 'stairs' && supplies.keys === 0;
  return isLocked ? 'Locked: find the key' : PROMPTS[fixture.kind];
}

/** What the hero learns on using the fixture at this place. */
export function describeFind(fixtures: Fixture[], place: Point): string {
  const fixture = fixtures.find(({ x, z }) => x === place.x && z === place.z);
  if (fixture?.kind === 'lever') return 'Chains rattle in the walls.';
  if (fixture?.kind !== 'chest') return 'The shrine heals you. If you fall, you will wake here.';
  const finds = Object.entries(fixture.holds).map(([name, count]) => {
    const [one, many] = NAMES[name as keyof Supplies];
    return count === 1 ? one : `${count} ${many}`;
  });
  return `Found ${new Intl.ListFormat('en').format(finds)}.`;
}
