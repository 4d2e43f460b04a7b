// The values of a selected thing: which things have each, what it may be, and the edit that it makes.
import { MathUtils } from 'three';
import { LAB_ENEMY_KINDS, LIMITS, THINNEST } from '../level/draft.js';
import type { Point } from '../../world/level.js';
import type { NumberRule } from '../panels/typed-value.js';
import { facingOf } from '../tools/stealth.js';
import { SIDES, type TerraceThing } from '../tools/terraces.js';
import { changed, thingAt, type ThingRef } from './edits.js';
import type { LevelPlan, DrawnSolid, DrawnEnemy } from '../../world/level-plan.js';

export type FieldValue = number | string | boolean;

/** A selected thing may have any of these properties. */
type Thing = Point &
  Partial<
    Omit<DrawnSolid, 'shape'> &
      DrawnEnemy &
      TerraceThing &
      Record<'radius' | 'halfX' | 'halfZ' | 'angle', number>
  >;

export interface Field {
  label: string;
  /** Undefined for a thing that has no such value. */
  read(thing: Thing): FieldValue | undefined;
  edit(value: FieldValue, thing: Thing): Partial<Thing>;
  control:
    | { kind: 'number'; rule(level: LevelPlan): NumberRule; step: number; sliderMax?: number }
    | { kind: 'choice'; choices: string[] }
    | { kind: 'text' | 'flag' };
}

/** Hides the noise of arithmetic, and nothing that anyone would type. */
const shown = (value: number) => Number(value.toFixed(6));

const heights = {
  kind: 'number',
  rule: () => ({ min: 0, max: LIMITS.height }),
  step: 0.05,
  sliderMax: 8,
} as const;

function size(label: string, name: 'radius' | 'halfX' | 'halfZ', factor: number): Field {
  const rule = { min: (THINNEST / 2) * factor, max: LIMITS.side };
  return {
    label,
    read: (thing) => thing[name] && shown(thing[name] * factor),
    edit: (value) => ({ [name]: Number(value) / factor }),
    control: { kind: 'number', rule: () => rule, step: 0.01 },
  };
}

function place(label: string, name: 'x' | 'z', side: 'width' | 'depth'): Field {
  return {
    label,
    read: (thing) => shown(thing[name]),
    edit: (value) => ({ [name]: value }),
    control: { kind: 'number', rule: (level) => ({ min: 0, max: level[side] }), step: 0.01 },
  };
}

function trait(label: string, name: 'active' | 'gate' | 'name', unset: '' | false): Field {
  return {
    label,
    read: (thing) => ('shape' in thing ? (thing[name] ?? unset) : undefined),
    edit: (value) => ({ [name]: typeof value === 'string' ? value.slice(0, LIMITS.name) : value }),
    control: { kind: unset === '' ? 'text' : 'flag' },
  };
}

function degrees(
  label: string,
  name: 'angle' | 'facing',
  radiansOf: (thing: Thing) => number | undefined,
): Field {
  return {
    label,
    read(thing) {
      const radians = radiansOf(thing);
      return radians && shown(MathUtils.euclideanModulo(shown(MathUtils.radToDeg(radians)), 360));
    },
    edit: (value) => ({
      [name]: MathUtils.degToRad(MathUtils.euclideanModulo(Number(value), 360)),
    }),
    control: { kind: 'number', rule: () => ({ min: -360, max: 360 }), step: 1, sliderMax: 360 },
  };
}

function extent(label: string, name: 'sizeX' | 'sizeZ', side: 'width' | 'depth'): Field {
  const rule = (level: LevelPlan) => ({ min: 1, max: level[side], isWhole: true });
  return {
    label,
    read: (thing) => thing[name],
    edit: (value) => ({ [name]: value }),
    control: { kind: 'number', rule, step: 1 },
  };
}

const NO_RAMP = 'none';
const TERRACE_FIELDS: Field[] = [
  { label: 'Height', read: ({ y }) => y, edit: (y) => ({ y: Number(y) }), control: heights },
  {
    label: 'Ramp down to',
    read: ({ sizeX, foot }) =>
      sizeX && (Object.entries(SIDES).find(([, side]) => side === foot?.side)?.[0] ?? NO_RAMP),
    edit: (way, { foot }) => ({
      foot:
        way === NO_RAMP ? undefined : { side: SIDES[way as keyof typeof SIDES], y: foot?.y ?? 0 },
    }),
    control: { kind: 'choice', choices: [NO_RAMP, ...Object.keys(SIDES)] },
  },
  {
    label: 'Height of the foot',
    read: ({ foot }) => foot?.y,
    edit: (value, { foot, y = 0 }) => ({
      y: Math.max(y, Number(value)),
      foot: foot && { ...foot, y: Number(value) },
    }),
    control: heights,
  },
  extent('Size along X', 'sizeX', 'width'),
  extent('Size along Z', 'sizeZ', 'depth'),
];

export const FIELDS: Field[] = [
  {
    label: 'Top',
    read: ({ maxY }) => maxY,
    edit: (value, { minY = 0 }) => ({ maxY: Number(value), minY: Math.min(Number(value), minY) }),
    control: heights,
  },
  {
    label: 'Bottom',
    read: ({ minY }) => minY,
    edit: (value, { maxY = 0 }) => ({ minY: Number(value), maxY: Math.max(Number(value), maxY) }),
    control: heights,
  },
  size('Radius', 'radius', 1),
  degrees('Turn (degrees)', 'angle', ({ angle }) => angle),
  degrees(
    'Facing (degrees)',
    'facing',
    ({ kind, ...thing }) => kind && facingOf({ ...thing, kind }),
  ),
  ...TERRACE_FIELDS,
  size('Length', 'halfX', 2),
  size('Width', 'halfZ', 2),
  place('X', 'x', 'width'),
  place('Z', 'z', 'depth'),
  {
    label: 'Kind',
    read: ({ kind }) => kind,
    edit: (value) => ({ kind: value as DrawnEnemy['kind'] }),
    control: { kind: 'choice', choices: [...LAB_ENEMY_KINDS] },
  },
  trait('Blocks', 'active', false),
  trait('Gate', 'gate', false),
  trait('Name', 'name', ''),
];

/** The same level if the selected thing has no such value, or has this one already. */
export function withField(
  level: LevelPlan,
  selection: ThingRef | undefined,
  field: Field,
  value: FieldValue,
): LevelPlan {
  const thing = selection && thingAt(level, selection);
  const old = thing && field.read(thing);
  if (!thing || old === undefined || old === value) return level;
  const { control } = field;
  if (control.kind !== 'number') return changed(level, selection, field.edit(value, thing));
  // Arrow keys and drags step a number with no regard for the rule.
  const { min, max } = control.rule(level);
  return changed(level, selection, field.edit(MathUtils.clamp(Number(value), min, max), thing));
}
