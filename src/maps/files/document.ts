// A file's bytes as parsed JSON or XML. What parsing would cost is counted first.
import type { XmlElement } from '@rgrove/parse-xml';
import { Parser } from '@rgrove/parse-xml/dist/lib/Parser.js';
import { FileError, parseJson, placeIn } from '../../data/json-text.js';
import { shorten } from '../../data/quote.js';
import { checkFileSize, DEEPEST, LARGEST_FILE, type Budget } from './budget.js';

export type Document = { json: Record<string, unknown> } | { xml: XmlElement };

function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return 'utf-16be';
  return 'utf-8';
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    // An older editor's own encoding. XML names it, and JSON does not.
    const head = new TextDecoder().decode(bytes.subarray(0, 200));
    const [, declared] =
      /encoding=["'](windows-125\d|iso-8859-[1-9]|shift_jis|gbk)["']/i.exec(head) ?? [];
    const encoding = encodingOf(bytes);
    const isWestern = encoding === 'utf-8' && bytes[0] !== 0xef;
    return new TextDecoder(declared ?? (isWestern ? 'windows-1252' : encoding)).decode(bytes);
  }
}

const [QUOTE, BACKSLASH, COMMA, COLON, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] =
  Array.from('"\\,:[]{}', (mark) => mark.charCodeAt(0));

/** Every tileset has about these many, and they are the same ones. */
const USUAL_NAMES = 64;

/** The index of the quote that closes the string, or the text's length. */
function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let before = end - 1;
    while (text.charCodeAt(before) === BACKSLASH) before--;
    if ((end - before) % 2 === 1) return end;
  }
  return text.length;
}

function countJson(text: string, budget: Budget): void {
  let [containers, strings, values, depth, stringStart, stringEnd] = [0, 0, 0, 0, 0, 0];
  // Engines are many times slower on a name that they have not seen before.
  const names = new Set<string>();
  const [mostNames, mostStrings] = [budget.left('names') + USUAL_NAMES, budget.left('strings')];
  for (let at = 0; at < text.length && strings <= mostStrings && names.size <= mostNames; at++) {
    const code = text.charCodeAt(at);
    if (code === COMMA) values++;
    else if (code === CLOSE_LIST || code === CLOSE_OBJECT) depth--;
    else if (code === COLON) {
      names.add(text.slice(stringStart, stringEnd));
      stringStart = stringEnd;
    } else if (code === QUOTE) {
      strings++;
      stringStart = at;
      at = stringEnd = endOfString(text, at);
    } else if (code === OPEN_LIST || code === OPEN_OBJECT) {
      containers++;
      if (++depth <= DEEPEST.brackets) continue;
      throw new FileError(
        `The file's brackets are nested too deeply at ${placeIn(text, at)}. The limit is ${DEEPEST.brackets}.`,
      );
    }
  }
  budget.spend('containers', containers, 'The file');
  budget.spend('strings', strings, 'The file');
  budget.spend('values', values, 'The file');
  budget.spend('names', Math.max(0, names.size - USUAL_NAMES), 'The file');
}

const XML_COSTS = [
  ['tags', /[<&\ud800-\udbff]/g],
  ['attributes', /=\s*["']/g],
  ['breaks', /\r\n?|[\n\t]/g],
] as const;

/** Stops counting above `most`. */
function countOf(text: string, mark: RegExp, most: number): number {
  let count = 0;
  mark.lastIndex = 0;
  while (count <= most && mark.test(text)) count++;
  return count;
}

/** The library's own error copies its line a character at a time, which for a long one takes a gigabyte. */
class XmlParser extends Parser {
  override error(cause: string): never {
    const { string, charIndex } = this['scanner'] as { string: string; charIndex: number };
    const advice = cause.startsWith('Named entity') ? ' Entities are not expanded.' : '';
    throw new FileError(
      `The file is not valid XML at ${placeIn(string, charIndex)}: ${shorten(cause, 100)}.${advice}`,
    );
  }
}

/** The parser never expands an entity that the file declares, and never fetches one. */
function readXml(given: string, budget: Budget): XmlElement {
  for (const [cost, mark] of XML_COSTS)
    budget.spend(cost, countOf(given, mark, budget.left(cost)), 'The file');
  const text = given
    // The parser's own way with Windows line ends takes the square of their number.
    .replace(/\r\n?/g, '\n')
    // People leave empty lines above the declaration, which XML forbids. It has been acted on.
    .replace(/^\s*<\?xml\s[^>]{0,200}>/, (start) =>
      start.replace(/<[^]*/, (tag) => tag.replace(/./g, ' ')),
    )
    // One emoji would make the parser keep an index of every character.
    .replace(/[\ud800-\udbff][\udc00-\udfff]/g, (pair) => `&#${pair.codePointAt(0)};`);
  try {
    return new XmlParser(text).document.root as XmlElement;
  } catch (error) {
    if (error instanceof FileError) throw error;
    // Anything else is the stack running out.
    throw new FileError('The file is not a map: its XML elements are nested too deeply.');
  }
}

/** Throws a FileError. */
export function readDocument(bytes: Uint8Array, budget: Budget): Document {
  checkFileSize(bytes.length, LARGEST_FILE.vtt);
  const text = decode(bytes);
  const isXml = /^\s*</.test(text);
  if (isXml || !text.includes('"resolution"')) checkFileSize(bytes.length, LARGEST_FILE.other);
  if (text.slice(0, 200).includes('\0'))
    throw new FileError('This is not a text file. A map is JSON or XML.');
  if (isXml) return { xml: readXml(text, budget) };
  countJson(text, budget);
  const json = parseJson(text);
  if (typeof json !== 'object' || json === null || Array.isArray(json))
    throw new FileError('The file should hold a JSON object, between { and }.');
  return { json: json as Record<string, unknown> };
}

/** `what` names the argument. It accepts bytes from another realm, such as a frame or a test's sandbox. */
export function asBytes(given: unknown, what: string): Uint8Array {
  if (ArrayBuffer.isView(given))
    return new Uint8Array(given.buffer, given.byteOffset, given.byteLength);
  const type = Object.prototype.toString.call(given).slice('[object '.length, -1);
  if (type === 'ArrayBuffer') return new Uint8Array(given as ArrayBuffer);
  throw new TypeError(`${what} must be a Uint8Array, but its type is ${type}.`);
}
