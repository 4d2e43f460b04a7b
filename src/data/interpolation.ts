// How a number moves between two frames of an online match.
import { TICKS_PER_SECOND } from '../protocol/command.js';
import type { Field } from './fields.js';

export function linear(field: Field<number>): Field<number> {
  return { ...field, interpolate: (value, next, { share }) => value + (next - value) * share };
}

/** Linear, but only while it rises and the field named `key` keeps its value. */
export function progressOf<Key extends string>(
  key: Key,
  field: Field<number>,
): Field<number, Record<Key, unknown>> {
  return {
    ...field,
    interpolate: (value, next, { from, to, share }) =>
      from[key] === to[key] && next > value ? value + (next - value) * share : value,
  };
}

/** Extrapolated by the field named `key`, which is in units a second. */
export function movedBy<Key extends string>(
  key: Key,
  field: Field<number>,
): Field<number, Record<Key, number>> {
  return {
    ...field,
    interpolate: (value, _next, { from, ticksSince }) =>
      value + (from[key] * ticksSince) / TICKS_PER_SECOND,
  };
}
