// The tilesets and templates that a map refers to, from the files that the caller gives.
import { checked, FileError } from '../../data/json-text.js';
import { quote } from '../../data/quote.js';
import { asBytes, readDocument } from '../files/document.js';
import { resolvePath } from '../files/paths.js';
import type { ReadMapOptions } from '../types.js';
import { fromXml } from './from-xml.js';
import { templateSchema, tilesetLinkSchema, type TiledObject } from './map-schema.js';
import { readObject } from './shapes.js';
import { Tileset, Tilesets, type Reading } from './tilesets.js';

/** So many files are asked for at once, since each may be a request over a network. */
const AT_ONCE = 16;

export interface Template {
  object: TiledObject;
  /** Its object's `gid` counts in these, and not in the map's. */
  tilesets: Tilesets;
}

/** In order, whichever file comes first. */
async function inBatches<Item, Result>(
  items: Item[],
  read: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let start = 0; start < items.length; start += AT_ONCE)
    results.push(...(await Promise.all(items.slice(start, start + AT_ONCE).map(read))));
  return results;
}

/** It asks for each file once. */
export class LinkedFiles {
  readonly missing: string[] = [];
  private readonly tilesetsByPath = new Map<string, Tileset | undefined>();

  constructor(
    private readonly readFile: ReadMapOptions['readFile'],
    private readonly reading: Reading,
  ) {}

  async tilesets(given: unknown[]): Promise<Tilesets> {
    this.reading.budget.spend('tilesets', given.length, 'The list of tilesets');
    const links = given.map((json, index) => {
      const place = `Tileset ${index + 1}`;
      const { firstgid, source } = checked(tilesetLinkSchema, json, place);
      return source
        ? { firstgid, path: resolvePath(source) }
        : { firstgid, tileset: new Tileset(json, place, this.reading) };
    });
    await this.readTilesets(links.flatMap(({ path }) => path ?? []));
    return new Tilesets(
      links.map(({ firstgid, path = '', tileset }) => ({
        firstgid,
        tileset: tileset ?? this.tilesetsByPath.get(path),
      })),
    );
  }

  /** By the reference as the map writes it. One that is missing is absent. */
  async templates(references: string[]): Promise<Map<unknown, Template | undefined>> {
    this.reading.budget.spend('tilesets', references.length, 'The templates');
    const paths = references.map((reference) => resolvePath(reference));
    const found = [...(await this.read(paths, 'template'))].map(([path, json]) => {
      const { object, tileset } = checked(templateSchema, json, `Template ${quote(path)}`);
      const links = tileset ? [{ ...tileset, source: resolvePath(tileset.source, path) }] : [];
      return {
        path,
        object: readObject(object, this.reading.budget, `Template ${quote(path)}`),
        links,
      };
    });
    await this.readTilesets(found.flatMap(({ links }) => links.map(({ source }) => source)));
    const byPath = new Map(
      found.map(({ path, object, links }) => {
        const tilesets = links.map(({ firstgid, source }) => ({
          firstgid,
          tileset: this.tilesetsByPath.get(source),
        }));
        return [path, { object, tilesets: new Tilesets(tilesets) }];
      }),
    );
    return new Map(references.map((reference, index) => [reference, byPath.get(paths[index])]));
  }

  private async readTilesets(paths: string[]): Promise<void> {
    const wanted = paths.filter((path) => !this.tilesetsByPath.has(path));
    for (const path of wanted) this.tilesetsByPath.set(path, undefined);
    for (const [path, json] of await this.read(wanted, 'tileset'))
      this.tilesetsByPath.set(
        path,
        new Tileset(json, `Tileset ${quote(path)}`, this.reading, path),
      );
  }

  /** Those that were given, parsed. */
  private async read(paths: string[], type: 'tileset' | 'template'): Promise<Map<string, unknown>> {
    const unique = [...new Set(paths)];
    const files = await inBatches(unique, (path) => this.bytesOf(path));
    const parsed = new Map<string, unknown>();
    unique.forEach((path, index) => {
      const bytes = files[index];
      if (bytes) return void parsed.set(path, this.parse(bytes, path, type));
      this.missing.push(path);
      this.reading.leftOut.add(type, path);
    });
    return parsed;
  }

  private async bytesOf(path: string): Promise<Uint8Array | undefined> {
    if (!path) return undefined;
    let given;
    try {
      given = await this.readFile?.(path);
    } catch {
      return undefined;
    }
    if (given === undefined || given === null) return undefined;
    const bytes = asBytes(given, `readFile(${JSON.stringify(path)})`);
    this.reading.budget.spend('externalBytes', bytes.length, `The file ${quote(path)}`);
    return bytes;
  }

  private parse(bytes: Uint8Array, path: string, type: string): unknown {
    try {
      const document = readDocument(bytes, this.reading.budget);
      const json = 'xml' in document ? fromXml(document.xml) : document.json;
      // Old files do not give their type.
      const isRightType = json.type ? json.type === type : !('layers' in json);
      if (isRightType) return json;
      throw new FileError(`It is not a ${type}.`);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      throw new FileError(`The ${type} ${quote(path)} cannot be read. ${error.message}`);
    }
  }
}
