// Reading a Tiled map, beside one with ten times the tiles. MAP names a map of your own.
import { readFileSync } from 'node:fs';
import { race, retainedBytes, rounded, verdict } from './measure.js';
import { importBuilt } from './source.js';

const [ACROSS, DOWN] = [5, 2];

/** The map laid side by side ten times. It must be finite, with plain lists of tiles. */
function tenfold(map) {
  const copies = Array.from({ length: ACROSS * DOWN }, (_, copy) => [
    copy % ACROSS,
    Math.floor(copy / ACROSS),
  ]);
  const [width, height] = [map.width * ACROSS, map.height * DOWN];
  const repeat = (layer) => ({
    ...layer,
    width,
    height,
    layers: layer.layers?.map(repeat),
    data:
      layer.data &&
      Array.from(
        { length: width * height },
        (_, cell) =>
          layer.data[(Math.floor(cell / width) % map.height) * map.width + (cell % map.width)],
      ),
    objects:
      layer.objects &&
      copies.flatMap(([across, down]) =>
        layer.objects.map((object) => ({
          ...object,
          x: object.x + across * map.width * map.tilewidth,
          y: object.y + down * map.height * map.tileheight,
        })),
      ),
  });
  return { ...map, width, height, layers: map.layers.map(repeat) };
}

export async function benchImport() {
  const { openText } = await importBuilt('src/lab/level/open-file.ts');
  const { town } = await importBuilt('tests/lab/maps.ts');
  const map = process.env.MAP ? JSON.parse(readFileSync(process.env.MAP, 'utf8')) : town(100);
  const texts = [map, tenfold(map)].map((each) => JSON.stringify(each));
  const times = race(texts.map((text) => () => openText(text, 'map.tmj')));
  const [small, large] = texts.map((text, index) => {
    // As much of each, since one small map is within the noise of the heap.
    const copies = [200, 20][index];
    const { bytes, kept } = retainedBytes(() =>
      Array.from({ length: copies }, () => openText(text, 'map.tmj')),
    );
    return {
      'file kB': rounded(text.length / 1000),
      ms: rounded(times[index] / 1000),
      'kept kB': rounded(bytes / copies / 1000),
      blockers: kept[0].draft.level.blockers.length,
    };
  });
  console.log('\nMap import');
  console.table({ map: small, 'ten times': large });
  for (const cost of ['ms', 'kept kB']) {
    const ratio = large[cost] / small[cost];
    verdict(ratio <= 13, `ten times the map costs ${rounded(ratio)}× the ${cost} (about 10×)`);
  }
}
