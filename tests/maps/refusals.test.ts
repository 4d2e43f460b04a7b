import { describe, expect, test } from 'vitest';
import { zlibSync } from 'fflate';
import { mapOf, objectLayer, tileLayer } from './maps.js';
import { open } from './reading.js';

const base64 = (bytes) => Buffer.from(bytes).toString('base64');
const bytesOf = (ids) => new Uint8Array(Uint32Array.from(ids).buffer);
const BOX = { x: 64, y: 64, width: 64, height: 32 };

describe('refusals', () => {
  const nested = (depth) => (depth ? [{ type: 'group', layers: nested(depth - 1) }] : []);
  const packed = (data, more) => [{ ...tileLayer(['##']), compression: 'zlib', data, ...more }];

  test.each([
    [mapOf([], { orientation: 'oblique' }), /orientation should be.*isometric.*oblique/],
    [{ type: 'tileset' }, /tileset\. Open a map/],
    [mapOf([]), /no tiles or objects/],
    [mapOf([], { tilewidth: 0 }), /tilewidth should be >=1/],
    [mapOf([null]), /Layer 1: it should be Object/],
    [
      mapOf([objectLayer([{ id: 7, x: 'left' }])]),
      /“Things”, object with id 7: x should be number/,
    ],
    [mapOf([objectLayer([{ polygon: [{ x: 1 }] }])]), /polygon\[0\]\.y is missing/],
    [mapOf([objectLayer([{ ...BOX, x: 1e7 }])]), /limit is 1,024 a side/],
    [mapOf([tileLayer(['##'], { width: 3 })]), /“Walls”: it is 3 × 1 tiles, but its data holds 2/],
    [mapOf([tileLayer(['##'], { data: [1, null] })]), /data\[1\]/],
    [mapOf(packed('not base64!')), /not valid base64/],
    [mapOf(packed(base64(zlibSync(bytesOf([1, 2])).subarray(0, 7)))), /“Walls”/],
    [mapOf(packed(base64(zlibSync(new Uint8Array(2e6))))), /unpacks to more than its 2 tiles/],
    [mapOf(packed('', { width: 1e6, height: 1e6 })), /limit of 4,000,000 tiles/],
    [mapOf(nested(40)), /nested more than/],
  ])('%#', (map, message) => expect(open(map)).rejects.toThrow(message));

  test.each([
    ['', /empty/],
    ['<?xml version="1.0"?><map/>', /tilewidth is missing/],
    ['{\n "layers": [,]\n}', /line 2, column 13/],
    ['{"layers": [', /ends too soon/],
    ['['.repeat(1e6), /nested too deeply/],
    ['{"hello": 1}', /neither a level/],
  ])('text %#', (text, message) => expect(open(text)).rejects.toThrow(message));
});
