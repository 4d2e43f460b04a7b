// Fields that hold several values. A reader is given an empty list, and fills it.
import type { CellMessage } from 'duskward/fog';
import type { Field, RecordField } from './fields.js';
import { findById } from './views.js';

/** Limits on what a damaged frame can make a reader allocate. No match comes near them. */
const MOST_ITEMS = 1024;
const MOST_FLAGS = 65_536;

/** Each slot holds the same thing from frame to frame. */
export function array<Item>(item: Field<Item>): Field<Item[]> {
  return {
    create: () => [],
    code(coder, items) {
      const length = coder.upTo(items.length, MOST_ITEMS);
      const slots = coder.nested();
      for (let index = 0; index < length; index++)
        items[index] = item.code(slots, items[index] ?? item.create());
      return items;
    },
    interpolate: (items, next, between) =>
      items.map((each, index) => item.interpolate?.(each, next[index] ?? each, between) ?? each),
    timing: 'delayed',
  };
}

/** A long array of booleans, most of them alike. The wire carries the length of each run. */
export const flags: Field<boolean[]> = {
  create: () => [],
  code(coder, values) {
    const length = coder.upTo(values.length, MOST_FLAGS);
    const runs = coder.nested();
    for (let start = 0, value = true; start < length; value = !value) {
      const change = values.indexOf(!value, start);
      const end = start + runs.upTo((change < 0 ? length : change) - start, length - start);
      for (let index = start; coder.isReader && index < end; index++) values[index] = value;
      start = end;
    }
    return values;
  },
  timing: 'delayed',
};

/** Its items have no identity: nothing links one to an item of the next frame. */
export function list<Item>(item: RecordField<Item>): Field<Item[]> {
  return {
    create: () => [],
    code(coder, items) {
      const length = coder.upTo(items.length, MOST_ITEMS);
      const history = coder.nested();
      for (let index = 0; index < length; index++)
        item.code(history.forId(0), (items[index] ??= item.create()));
      return items;
    },
    interpolate: (items, _next, between) =>
      items.map((each) => item.interpolate?.(each, each, between) ?? each),
    timing: 'delayed',
  };
}

/** World units. A longer move between two frames is a respawn, and is shown at once. */
export const TELEPORT_DISTANCE = 4;

/** An item is coded against, and interpolated toward, the item with the same id. */
export function listById<Item extends { id: number; x: number; z: number }>(
  item: RecordField<Item>,
): Field<Item[]> {
  const withoutId = item.only((key) => key !== 'id');
  return {
    ...list(item),
    code(coder, items) {
      const length = coder.upTo(items.length, MOST_ITEMS);
      const histories = coder.nested();
      // Each id goes in the history of the item before it, since neighbours seldom change.
      let previous = histories;
      for (let index = 0, id = 0; index < length; index++) {
        const each = (items[index] ??= item.create());
        each.id = id += 1 + previous.integer(each.id - id - 1, false);
        previous = histories.forId(id);
        withoutId.code(previous, each);
      }
      return items;
    },
    interpolate: (items, nextItems, between) =>
      items.map((each) => {
        // Only between two frames that both hold it: one who comes into view never slides there.
        const next = findById(nextItems, each.id);
        if (!next || Math.abs(next.x - each.x) + Math.abs(next.z - each.z) > TELEPORT_DISTANCE)
          return each;
        return item.interpolate?.(each, next, between) ?? each;
      }),
  };
}

/** The library has coded these bytes already, so FrameCodec appends them to the frame as they are. */
export const cellMessage: Field<CellMessage | undefined> = {
  create: () => undefined,
  code: (_coder, message) => message,
  timing: 'custom',
};
