// Fields that hold several values.
import type { CellMessage } from 'duskward/fog';
import type { Field, RecordField } from './fields.js';
import { findById, reusedList, type ReusedList } from './reused-list.js';

/** Limits on what a damaged frame can make a reader allocate. No match comes near them. */
const MOST_ITEMS = 1024;
const MOST_FLAGS = 65_536;

/** Setting a length is slow even when it does not change. */
function cut<Item>(items: Item[], length: number): Item[] {
  if (items.length > length) items.length = length;
  return items;
}

/** Each slot holds the same thing from frame to frame. */
export function array<Item>(item: Field<Item>): Field<Item[]> {
  return {
    create: () => [],
    copy(from, to) {
      for (let index = 0; index < from.length; index++)
        to[index] = item.copy(from[index], to[index] ?? item.create());
      return cut(to, from.length);
    },
    code(coder, items) {
      const length = coder.upTo(items.length, MOST_ITEMS);
      const slots = coder.nested();
      for (let index = 0; index < length; index++)
        items[index] = item.code(slots, items[index] ?? item.create());
      return cut(items, length);
    },
    interpolate(items, next, between) {
      for (let index = 0; index < Math.min(items.length, next.length); index++)
        items[index] = item.interpolate?.(items[index], next[index], between) ?? items[index];
      return items;
    },
    timing: 'delayed',
  };
}

/** A long array of booleans, most of them alike. The wire carries the length of each run. */
export const flags: Field<boolean[]> = {
  create: () => [],
  copy(from, to) {
    for (let index = 0; index < from.length; index++) to[index] = from[index];
    return cut(to, from.length);
  },
  code(coder, values) {
    const length = coder.upTo(values.length, MOST_FLAGS);
    const runs = coder.nested();
    for (let start = 0, value = true; start < length; value = !value) {
      const change = values.indexOf(!value, start);
      const end = start + runs.upTo((change < 0 ? length : change) - start, length - start);
      for (let index = start; coder.isReader && index < end; index++) values[index] = value;
      start = end;
    }
    return cut(values, length);
  },
  timing: 'delayed',
};

/** Its items have no identity: nothing links one to an item of the next frame. */
export function list<Item>(item: RecordField<Item>): Field<ReusedList<Item>> {
  return {
    create: reusedList,
    copy(from, to) {
      to.count = from.count;
      for (let index = 0; index < from.count; index++)
        item.copy(from.items[index], (to.items[index] ??= item.create()));
      return to;
    },
    code(coder, value) {
      value.count = coder.upTo(value.count, MOST_ITEMS);
      const history = coder.nested();
      for (let index = 0; index < value.count; index++)
        item.code(history.forId(0), (value.items[index] ??= item.create()));
      return value;
    },
    interpolate(value, _next, between) {
      for (const each of value.items.slice(0, value.count)) item.interpolate?.(each, each, between);
      return value;
    },
    timing: 'delayed',
  };
}

/** World units. A longer move between two frames is a respawn, and is shown at once. */
export const TELEPORT_DISTANCE = 4;

/** An item is coded against, and interpolated toward, the item with the same id. */
export function listById<Item extends { id: number; x: number; z: number }>(
  item: RecordField<Item>,
): Field<ReusedList<Item>> {
  const withoutId = item.only((key) => key !== 'id');
  return {
    ...list(item),
    code(coder, value) {
      value.count = coder.upTo(value.count, MOST_ITEMS);
      const histories = coder.nested();
      // Each id goes in the history of the item before it, since neighbours seldom change.
      let previous = histories;
      for (let index = 0, id = 0; index < value.count; index++) {
        const each = (value.items[index] ??= item.create());
        each.id = id += 1 + previous.steady(each.id - id - 1);
        previous = histories.forId(id);
        withoutId.code(previous, each);
      }
      return value;
    },
    interpolate(value, nextList, between) {
      for (const each of value.items.slice(0, value.count)) {
        // Only between two frames that both hold it: one who comes into view never slides there.
        const next = findById(nextList, each.id);
        if (next && Math.abs(next.x - each.x) + Math.abs(next.z - each.z) <= TELEPORT_DISTANCE)
          item.interpolate?.(each, next, between);
      }
      return value;
    },
  };
}

/** The library has coded these bytes already, so FrameCodec appends them to the frame as they are. */
export const cellMessage: Field<CellMessage | undefined> = {
  create: () => undefined,
  copy: (from) => from,
  code: (_coder, message) => message,
  timing: 'custom',
};
