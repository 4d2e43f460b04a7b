// Fields describe plain data once. Its type, empty value, wire coding and interpolation follow.

/** One end of the wire. A writer sends `value` and returns it. A reader ignores it, and returns what was sent. */
export interface FieldCoder {
  readonly isReader: boolean;
  /** It mostly keeps its value from frame to frame, or if it is moving, its rate of change. */
  integer(value: number, isMoving: boolean): number;
  /** An integer from 0 to `most`. Any other throws a RangeError. */
  upTo(value: number, most: number): number;
  /** A coder with a history of its own, for a part whose length varies. */
  nested(): FieldCoder;
  /** A coder with a history of its own for each id. Each call starts its next record. */
  forId(id: number): FieldCoder;
}

/** A moment between two frames. `Owner` is the record that holds the field. */
export interface Between<Owner = unknown> {
  from: Owner;
  to: Owner;
  /** 0 at `from`, and 1 at `to`. */
  share: number;
  ticksSince: number;
}

/** When an online client shows a field of the view. A 'custom' field has code of its own for that. */
export type Timing = 'delayed' | 'latest' | 'custom' | 'never';

export interface Field<Value, Owner = unknown> {
  create: () => Value;
  /** Returns the value as the other end reads it. A reader overwrites an object in place. */
  code: (coder: FieldCoder, value: Value) => Value;
  /** Returns a value on the way to `next`. A field without it keeps its value until the next frame. */
  interpolate?: (value: Value, next: Value, between: Between<Owner>) => Value;
  timing: Timing;
  /** Of a number. A record codes by it, since calling `code` for each would be most of a host's work. */
  scale?: Scale;
}

export interface RecordField<Value> extends Field<Value> {
  /** A shallow copy of its own fields, and of no others. */
  pick: (from: Value) => Value;
  /** Its copy, coding and interpolation touch only the fields that pass the test. */
  only: (test: (key: keyof Value, timing: Timing) => boolean) => RecordField<Value>;
}

export type ValueOf<Declared extends { create: () => unknown }> = ReturnType<Declared['create']>;

function scalar<Value>(initial: Value, code: Field<Value>['code']): Field<Value> {
  return { create: () => initial, code, timing: 'delayed' };
}

interface NumberOptions {
  initial?: number;
  /** The wire carries whole multiples of 1 / `steps`. */
  steps?: number;
  roundsUp?: boolean;
  /** It changes at a steady rate, as a position or a timer does. This only saves bytes. */
  isMoving?: boolean;
}

type Scale = Required<Omit<NumberOptions, 'initial'>>;

function codeSteps(coder: FieldCoder, { steps, roundsUp, isMoving }: Scale, value: number): number {
  const count = roundsUp ? Math.ceil(value * steps) : Math.floor(value * steps + 0.5);
  return coder.integer(count | 0, isMoving);
}

export function number(options: NumberOptions = {}): Field<number> {
  const { initial = 0, steps = 1, roundsUp = false, isMoving = false } = options;
  const scale = { steps, roundsUp, isMoving };
  return { ...scalar(initial, (coder, value) => codeSteps(coder, scale, value) / steps), scale };
}

/** The first choice is the empty value. */
export function oneOf<const Choice>(choices: readonly Choice[]): Field<Choice> {
  return scalar(
    choices[0],
    (coder, value) => choices[coder.upTo(choices.indexOf(value), choices.length - 1)],
  );
}

export const flag = scalar<boolean>(false, (coder, value) => coder.upTo(value ? 1 : 0, 1) === 1);

type FieldsOf<Value> = { [Key in keyof Value]: Field<Value[Key], NoInfer<Value>> };

export function record<Value>(fields: FieldsOf<Value>): RecordField<Value> {
  const all = (Object.keys(fields) as (keyof Value)[]).map((key) => ({ key, field: fields[key] }));
  // Not by assignment: V8 makes a slow dictionary of an object that gains twenty keys that way.
  const empty = Object.fromEntries(all.map(({ key, field }) => [key, field.create()])) as Value;
  const objects = all.filter(({ key }) => typeof empty[key] === 'object');

  const over = (entries: typeof all): RecordField<Value> => {
    const sent = entries
      .filter(({ field }) => field.timing !== 'never')
      .map(({ key, field }) => ({ key, code: field.code, scale: field.scale }));
    const own = Object.fromEntries(entries.map(({ key }) => [key, empty[key]])) as Value;
    const smooth = entries.filter(({ field }) => field.interpolate);
    return {
      create() {
        const value = { ...empty };
        for (const { key, field } of objects) value[key] = field.create();
        return value;
      },
      pick(from) {
        const value = { ...own };
        for (const { key } of entries) value[key] = from[key];
        return value;
      },
      code(coder, value) {
        for (const { key, code, scale } of sent) {
          if (coder.isReader) value[key] = code(coder, value[key]);
          else if (scale) codeSteps(coder, scale, value[key] as number);
          else code(coder, value[key]);
        }
        return value;
      },
      interpolate(from, to, { share, ticksSince }) {
        const between = { from, to, share, ticksSince };
        const shown = { ...from };
        for (const { key, field } of smooth)
          shown[key] = field.interpolate?.(from[key], to[key], between) ?? from[key];
        return shown;
      },
      only: (test) => over(entries.filter(({ key, field }) => test(key, field.timing))),
      timing: 'delayed',
    };
  };
  return over(all);
}

const timed =
  (timing: Timing) =>
  <Value>(field: Field<Value>): Field<Value> => ({ ...field, timing });

/** It does not cross the wire. */
export const unsent = timed('never');
/** It is shown as the newest frame has it, without the delay that interpolation needs. */
export const latest = timed('latest');
/** It crosses the wire, and OnlineSession has code of its own to show it. */
export const custom = timed('custom');
