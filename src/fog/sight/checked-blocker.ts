import { checkBoolean, checkCoordinate, checkObject, checkSize, reject } from '../checks.js';
import type { BoundedShape } from '../shapes/shape.js';
import { readerOf } from '../shapes/table.js';
import type { AnyBlocker, BlockerChanges } from '../types.js';
import { warnOfUnknown } from '../unknown-options.js';

const TRAITS = ['active', 'seeThroughWithin', 'stopsSight', 'stopsExploration'] as const;

/** What all shapes have in common. */
type Traits = Required<Pick<AnyBlocker, (typeof TRAITS)[number]>>;

/** A blocker that has passed every check, so that storing it cannot fail. */
export interface CheckedBlocker extends Traits {
  bounded: BoundedShape;
}

function withTraits(bounded: BoundedShape, traits: Partial<Traits>): CheckedBlocker {
  const { minY, maxY } = bounded;
  const {
    active = true,
    seeThroughWithin = 0,
    stopsSight = true,
    stopsExploration = true,
  } = traits;
  checkCoordinate('minY', minY);
  checkCoordinate('maxY', maxY);
  if (maxY < minY) reject('maxY', `at least minY (${minY})`, maxY);
  checkBoolean('active', active);
  checkSize('seeThroughWithin', seeThroughWithin);
  checkBoolean('stopsSight', stopsSight);
  checkBoolean('stopsExploration', stopsExploration);
  return { bounded, active, seeThroughWithin, stopsSight, stopsExploration };
}

export function checkBlocker(blocker: AnyBlocker): CheckedBlocker {
  checkObject('blocker', blocker);
  return withTraits(readerOf(blocker.shape).read(blocker), blocker);
}

/** Returns `old` itself if the changes leave it as it is. */
export function checkChanges(old: CheckedBlocker, changes: BlockerChanges): CheckedBlocker {
  checkObject('changes', changes);
  const { name } = old.bounded.shape;
  if (changes.shape !== undefined && changes.shape !== name) {
    reject('shape', `"${name}", since it cannot change`, changes.shape);
  }
  const reader = readerOf(name);
  const known = [...reader.fields, ...TRAITS];
  const given: Record<string, unknown> = {};
  for (const field of known) {
    const value: unknown = Reflect.get(changes, field);
    if (value !== undefined) given[field] = value;
  }
  // A blocker may carry fields of its owner's, so they are a mistake only when they come alone.
  if (Object.keys(given).length === 0) {
    warnOfUnknown(`SightWorld.change of a ${name}`, changes, [...known, 'shape']);
  }
  const changed = withTraits(reader.change(old.bounded, given), { ...old, ...given });
  const isSame =
    TRAITS.every((trait) => changed[trait] === old[trait]) &&
    Object.entries(old.bounded).every(
      ([key, value]) => Reflect.get(changed.bounded, key) === value,
    );
  return isSame ? old : changed;
}
