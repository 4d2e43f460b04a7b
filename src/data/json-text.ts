// Reading JSON that people made, with messages that say where it is wrong.
import { printParseErrorCode, visit } from 'jsonc-parser';
import * as v from 'valibot';
import { within } from './number-schema.js';
import { shorten } from './quote.js';

/** Its message is for the user. */
export class FileError extends Error {}

export const counted = (count: number) => count.toLocaleString('en');

/** As "line 3, column 7". */
export function placeIn(text: string, offset: number): string {
  let [line, lineStart] = [1, 0];
  for (let at = 0; at < offset; at++) {
    if (text.charCodeAt(at) !== 10) continue;
    line++;
    lineStart = at + 1;
  }
  return `line ${line}, column ${offset - lineStart + 1}`;
}

/** Engines word their own errors differently, and not all of them give a place. */
function throwSyntaxError(text: string): never {
  const onError: Parameters<typeof visit>[1]['onError'] = (code, offset, _length, line, column) => {
    const words = printParseErrorCode(code)
      .replace(/(?<=.)[A-Z]/g, ' $&')
      .toLowerCase();
    const cause = text.slice(offset).trim() === '' ? 'it ends too soon' : words;
    throw new FileError(
      `The file is not valid JSON at line ${line + 1}, column ${column + 1}: ${cause}.`,
    );
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch (error) {
    // Anything else is the stack running out, on brackets nested without end.
    if (error instanceof FileError) throw error;
  }
  throw new FileError('The file is not valid JSON: its brackets are nested too deeply.');
}

export function parseJson(text: string): unknown {
  if (text.trim() === '') throw new FileError('The file is empty.');
  try {
    return JSON.parse(text);
  } catch {
    return throwSyntaxError(text);
  }
}

/** `place` names what holds the value, such as `Layer “Walls”`. */
export function checked<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  place: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, {
    abortEarly: true,
    message: ({ expected, received }) => `should be ${expected}, but is ${shorten(received)}`,
  });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const steps = issue.path?.map(({ key }) =>
    typeof key === 'number' ? `[${key}]` : `.${String(key)}`,
  );
  const field = shorten(steps?.join('').replace(/^\./, '') ?? 'it');
  throw new FileError(
    `${place}: ${field} ${issue.input === undefined ? 'is missing' : issue.message}.`,
  );
}

export const wholeWithin = (least: number, most: number) =>
  v.pipe(within(least, most), v.integer('should be a whole number'));
