// Each edit returns a new level, or throws an error whose message is for the user.
import { DEFAULT_ENEMY } from '../../content/enemies.js';
import { MathUtils } from 'three';
import { LIMITS } from '../level/draft.js';
import { counted, FileError } from '../../data/json-text.js';
import type { Point } from '../../world/level.js';
import type { LevelPlan, DrawnSolid } from '../../world/level-plan.js';

type ListName = 'blockers' | 'enemies' | 'allies';
export type ThingRef = { list: 'eye' } | { list: ListName; index: number };

const STANDING = { minY: 0, maxY: 3, active: true };

export const NEW_THINGS = {
  pillar: ['blockers', { shape: 'circle', radius: 0.6, ...STANDING }],
  box: ['blockers', { shape: 'box', halfX: 1, halfZ: 1, angle: 0, ...STANDING }],
  wall: ['blockers', { shape: 'box', halfX: 3, halfZ: 0.3, angle: 0, ...STANDING }],
  gate: ['blockers', { shape: 'box', halfX: 2, halfZ: 0.2, angle: 0, ...STANDING, gate: true }],
  enemy: ['enemies', { kind: DEFAULT_ENEMY }],
  ally: ['allies', {}],
} as const;

export function checkRoom(list: ListName, count: number): void {
  const most = list === 'blockers' ? LIMITS.blockers : LIMITS.units;
  if (count > most) throw new FileError(`A level holds at most ${counted(most)} ${list}.`);
}

export function thingAt(level: LevelPlan, selection: ThingRef): Point | undefined {
  return selection.list === 'eye' ? level.eye : level[selection.list].at(selection.index);
}

export function blockerAt(
  level: LevelPlan,
  selection: ThingRef | undefined,
): DrawnSolid | undefined {
  return selection?.list === 'blockers' ? level.blockers[selection.index] : undefined;
}

export function changed(level: LevelPlan, selection: ThingRef, fields: object): LevelPlan {
  if (selection.list === 'eye') return { ...level, eye: { ...level.eye, ...fields } };
  const things: Point[] = level[selection.list];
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
  const selection = { list, index: level[list].length };
  checkRoom(list, selection.index + 1);
  return [moved({ ...level, [list]: [...level[list], fields] }, selection, place), selection];
}

export function removed(level: LevelPlan, selection: ThingRef): LevelPlan {
  if (selection.list === 'eye') return level;
  return { ...level, [selection.list]: level[selection.list].toSpliced(selection.index, 1) };
}
