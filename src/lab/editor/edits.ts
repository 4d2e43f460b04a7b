// Each edit returns a new level, or throws an error whose message is for the user.
import { DEFAULT_ENEMY } from '../../content/enemies.js';
import { MathUtils } from 'three';
import { LIMITS } from '../level/draft.js';
import { counted, FileError } from '../../data/json-text.js';
import type { Point, Terrace } from '../../world/level.js';
import type { LevelPlan, DrawnEnemy, DrawnSolid } from '../../world/level-plan.js';
import { asThing, changedTerrace } from '../tools/terraces.js';
import { BRAZIER } from '../../content/stealth.js';

export const LISTS = ['enemies', 'allies', 'lights', 'blockers', 'terraces'] as const;
type ListName = (typeof LISTS)[number];
export type ThingRef = { list: 'eye' } | { list: ListName; index: number };

const STANDING = { minY: 0, maxY: 3, active: true };

export const NEW_THINGS = {
  pillar: ['blockers', { shape: 'circle', radius: 0.6, ...STANDING }],
  box: ['blockers', { shape: 'box', halfX: 1, halfZ: 1, angle: 0, ...STANDING }],
  wall: ['blockers', { shape: 'box', halfX: 3, halfZ: 0.3, angle: 0, ...STANDING }],
  gate: ['blockers', { shape: 'box', halfX: 2, halfZ: 0.2, angle: 0, ...STANDING, gate: true }],
  enemy: ['enemies', { kind: DEFAULT_ENEMY }],
  ally: ['allies', {}],
  brazier: ['lights', { range: BRAZIER.lightRadius, color: '#ffb04a' }],
} as const;

export function checkRoom(list: ListName, count: number): void {
  const most = list === 'enemies' || list === 'allies' ? LIMITS.units : LIMITS[list];
  if (count > most) throw new FileError(`A level holds at most ${counted(most)} ${list}.`);
}

export function thingAt(level: LevelPlan, selection: ThingRef): Point | undefined {
  if (selection.list === 'eye') return level.eye;
  if (selection.list !== 'terraces') return level[selection.list]?.at(selection.index);
  const terrace = terraceAt(level, selection);
  return terrace && asThing(terrace);
}

const indexOf = (thing: ThingRef | undefined) => (thing && 'index' in thing ? thing.index : 0);

export const isSameThing = (first: ThingRef | undefined, second: ThingRef | undefined) =>
  first?.list === second?.list && indexOf(first) === indexOf(second);

export function terraceAt(level: LevelPlan, selection: ThingRef | undefined): Terrace | undefined {
  return selection?.list === 'terraces' ? level.terraces[selection.index] : undefined;
}

export function enemyAt(level: LevelPlan, selection: ThingRef | undefined): DrawnEnemy | undefined {
  return selection?.list === 'enemies' ? level.enemies[selection.index] : undefined;
}

export function blockerAt(
  level: LevelPlan,
  selection: ThingRef | undefined,
): DrawnSolid | undefined {
  return selection?.list === 'blockers' ? level.blockers[selection.index] : undefined;
}

export function changed(level: LevelPlan, selection: ThingRef, fields: object): LevelPlan {
  if (selection.list === 'eye') return { ...level, eye: { ...level.eye, ...fields } };
  if (selection.list === 'terraces') {
    const old = level.terraces[selection.index];
    const terrace = changedTerrace(level, old, fields);
    // Other terraces make the lab build its ground again, which a drag should do once a unit.
    const isSame = JSON.stringify(asThing(terrace)) === JSON.stringify(asThing(old));
    return isSame ? level : { ...level, terraces: level.terraces.with(selection.index, terrace) };
  }
  const things: Point[] = level[selection.list] ?? [];
  return {
    ...level,
    [selection.list]: things.with(selection.index, { ...things[selection.index], ...fields }),
  };
}

/** To a hundredth of a unit, which keeps a level file readable. */
export const rounded = (value: number) => Math.round(value * 100) / 100;

export function moved(level: LevelPlan, selection: ThingRef, { x, z }: Point): LevelPlan {
  const onLevel = (value: number, size: number) => rounded(MathUtils.clamp(value, 0, size - 0.01));
  return changed(level, selection, { x: onLevel(x, level.width), z: onLevel(z, level.depth) });
}

export function added(
  level: LevelPlan,
  kind: keyof typeof NEW_THINGS,
  place: Point,
): [LevelPlan, ThingRef] {
  const [list, fields] = NEW_THINGS[kind];
  const selection = { list, index: level[list]?.length ?? 0 };
  checkRoom(list, selection.index + 1);
  return [
    moved({ ...level, [list]: [...(level[list] ?? []), fields] }, selection, place),
    selection,
  ];
}

export function withTerrace(level: LevelPlan, terrace: Terrace): [LevelPlan, ThingRef] {
  const index = level.terraces.length;
  checkRoom('terraces', index + 1);
  return [
    { ...level, terraces: [...level.terraces, terrace] },
    { list: 'terraces', index },
  ];
}

export function removed(level: LevelPlan, selection: ThingRef): LevelPlan {
  if (selection.list === 'eye') return level;
  return { ...level, [selection.list]: level[selection.list]?.toSpliced(selection.index, 1) };
}
