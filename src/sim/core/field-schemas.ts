// The sorts of value that the state holds, with the limits that a saved one must keep to.
import * as v from 'valibot';
import { within } from '../../data/number-schema.js';

/** Far more than any stage has of anything. */
const LONGEST_LIST = 5000;

export const whole = (least: number, most = 2 ** 31 - 1) =>
  v.pipe(within(least, most), v.integer());
export const count = whole(0);
/** A coordinate, a distance or a speed. */
export const measure = within(-1e4, 1e4);
/** One part of a unit vector. */
export const unit = within(-1.01, 1.01);
// Not written as `{ x, z }`: if any such literal holds objects, V8 boxes the numbers in all of them.
export const point = v.object(v.entriesFromList(['x', 'z'], measure));

export const listOf = <Item extends v.GenericSchema>(item: Item) =>
  v.pipe(v.array(v.unknown()), v.maxLength(LONGEST_LIST), v.array(item));
export const exactly = <Item extends v.GenericSchema>(length: number, item: Item) =>
  v.pipe(listOf(item), v.length(length));

// These start at 0 or false, in a new game and in a save that was made before they were added.
export const counter = v.optional(count, 0);
export const timer = v.optional(whole(-1000), 0);
export const amount = v.optional(measure, 0);
export const fraction = v.optional(unit, 0);
export const flag = v.optional(v.boolean(), false);
