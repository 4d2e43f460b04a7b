import { counted } from '../../data/json-text.js';
import type { LevelPlan } from '../../world/level-plan.js';
import type { Point } from '../../world/level.js';
import { moved } from '../editor/edits.js';
import { overlaps } from '../level/draft.js';

function countOf(count: number, one: string, many = `${one}s`): string[] {
  return count > 0 ? [`${counted(count)} ${count === 1 ? one : many}`] : [];
}

/** The east and south edges move. `notes` tell of everything that a smaller level has no room for. */
export function resized(level: LevelPlan, width: number, depth: number) {
  const areaOf = (maxX: number, maxZ: number) => ({ minX: 0, minZ: 0, maxX, maxZ });
  const [before, after] = [areaOf(level.width, level.depth), areaOf(width, depth)];
  const isPast = ({ x, z }: Point) =>
    (x >= width && width < level.width) || (z >= depth && depth < level.depth);
  const left = <Thing extends Point>(things: Thing[]) => things.filter((thing) => !isPast(thing));
  const blockers = level.blockers.filter(
    (each) => overlaps(each, after) || !overlaps(each, before),
  );
  const terraces = level.terraces.filter(({ minX, minZ }) => minX < width && minZ < depth);
  const cut = terraces.filter(({ maxX, maxZ }) => maxX > width || maxZ > depth);
  const next: LevelPlan = {
    ...level,
    width,
    depth,
    blockers,
    enemies: left(level.enemies),
    allies: left(level.allies),
    ...(level.lights && { lights: left(level.lights) }),
    terraces: terraces.map((terrace) => ({
      ...terrace,
      maxX: Math.min(terrace.maxX, width),
      maxZ: Math.min(terrace.maxZ, depth),
    })),
  };
  const gone = [
    ...countOf(level.blockers.length - blockers.length, 'blocker'),
    ...countOf(level.enemies.length - next.enemies.length, 'enemy', 'enemies'),
    ...countOf(level.allies.length - next.allies.length, 'ally', 'allies'),
    ...countOf((level.lights?.length ?? 0) - (next.lights?.length ?? 0), 'brazier'),
    ...countOf(level.terraces.length - terraces.length, 'terrace'),
  ];
  const notes = [
    ...(gone.length > 0 ? [`Deleted, past the new edge: ${gone.join(', ')}.`] : []),
    ...countOf(cut.length, 'terrace').map((which) => `Cut short: ${which}.`),
    ...(isPast(level.eye) ? ['The eye was moved onto the level.'] : []),
  ];
  return { level: isPast(level.eye) ? moved(next, { list: 'eye' }, level.eye) : next, notes };
}
