// A preset is a JSON object: an optional `version`, and any of the fields of the tuning table.
import * as v from 'valibot';
import { type Tuning, TUNING_TABLE } from '../../content/tuning.js';
import { shorten } from '../../data/quote.js';

const VERSION = 1;
/** A real preset is about 300 bytes. */
export const LARGEST_PRESET_BYTES = 64 * 1024;
/** Characters of a bad value or name that a message repeats. */
const LONGEST_QUOTE = 40;

function schemaOf(name: string, row: (typeof TUNING_TABLE)[keyof Tuning]) {
  if (!('min' in row)) {
    const rule = 'a colour such as "#07101a"';
    const digits = v.regex(/^#([\da-f]{3}){1,2}$/i, rule);
    const inFull = (color: string) => (color.length === 4 ? color.replace(/\w/g, '$&$&') : color);
    return v.pipe(v.string(rule), digits, v.toLowerCase(), v.transform(inFull));
  }
  const isWhole = name === 'rays';
  const rule = `a ${isWhole ? 'whole ' : ''}number from ${row.min} to ${row.max}`;
  const isAllowed = (value: number) =>
    value >= row.min && value <= row.max && (!isWhole || Number.isInteger(value));
  return v.pipe(v.number(rule), v.check(isAllowed, rule));
}

const FIELDS = new Map<string, v.GenericSchema>([
  ['version', v.literal(VERSION, `${VERSION}, the newest that this game reads`)],
  ...Object.entries(TUNING_TABLE).map(([name, row]) => [name, schemaOf(name, row)] as const),
]);

function readField([name, value]: [string, unknown]): [string, unknown] {
  const schema = FIELDS.get(name);
  if (!schema) {
    const known = Object.keys(TUNING_TABLE).join(', ');
    throw new Error(
      `"${shorten(name, LONGEST_QUOTE)}" is not a preset field. The fields are ${known}.`,
    );
  }
  const result = v.safeParse(schema, value);
  if (result.success) return [name, result.output];
  const [{ message, received }] = result.issues;
  throw new Error(`"${name}" must be ${message}, but it is ${shorten(received, LONGEST_QUOTE)}.`);
}

export function writePreset(tuning: Tuning): string {
  return `${JSON.stringify({ version: VERSION, ...tuning }, undefined, 2)}\n`;
}

/** Returns the fields that the preset sets. Throws an error whose message is for the user. */
export function readPreset(text: string): Partial<Tuning> {
  if (text.trim() === '') throw new Error('The file is empty.');
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!json.success) throw new Error(`The file is not valid JSON: ${json.issues[0].received}`);
  const preset = json.output;
  if (typeof preset !== 'object' || preset === null || Array.isArray(preset)) {
    throw new Error('A preset must be a JSON object, such as { "maxOpacity": 0.5 }.');
  }
  // The version first: a newer one explains any field that is unknown here.
  const entries = Object.entries({ version: VERSION, ...preset });
  const fields = entries.map(readField).filter(([name]) => name !== 'version');
  if (fields.length === 0) throw new Error('The preset sets no field.');
  return Object.fromEntries(fields);
}
