// Reading each kind of map, beside one ten times as large. MAP names a Tiled JSON map of your own.
import { readFileSync } from 'node:fs';
import { median, rounded, usedBytes, verdict } from './measure.js';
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

/** The map as XML, with its tiles as CSV. It has only tile layers. */
function asXml({ width, height, tilewidth, tileheight, layers }) {
  const size = `width="${width}" height="${height}"`;
  const rows = layers.map(
    ({ name, data }) => `<layer name="${name}" ${size}><data encoding="csv">${data}</data></layer>`,
  );
  return `<map ${size} tilewidth="${tilewidth}" tileheight="${tileheight}">${rows.join('')}</map>`;
}

const timesOf = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Each gives a file of a size, 1 or 10. */
function kindsOf({ town, mapOf, objectLayer, tileLayer }) {
  const map = process.env.MAP ? JSON.parse(readFileSync(process.env.MAP, 'utf8')) : town(100);
  const sized = (given, size) => (size === 1 ? given : tenfold(given));
  const wall = (at) => ({
    name: 'wall',
    x: (at % 50) * 32,
    y: Math.floor(at / 50) * 32,
    width: 16,
    height: 16,
  });
  const walls = mapOf([objectLayer(timesOf(2500, wall))], { width: 100, height: 100 });
  const corner = (at) =>
    [0, 1, 2].map((step) => ({
      x: (at % 100) * 2 + (step >> 1),
      y: Math.floor(at / 100) * 2 + Math.min(step, 1),
    }));
  return {
    'tiles, JSON': (size) => sized(map, size),
    'tiles, XML': (size) => asXml(sized(town(100), size)),
    objects: (size) => sized(walls, size),
    tilesets: (size) =>
      mapOf(
        [
          tileLayer(
            timesOf(20 * size, () => '#'.repeat(200)),
            { data: timesOf(4000 * size, (at) => at + 1) },
          ),
        ],
        {
          tilesets: timesOf(4000 * size, (at) => ({
            firstgid: at + 1,
            image: `${at}.png`,
            columns: 1,
            tilewidth: 16,
            tileheight: 16,
          })),
        },
      ),
    'Universal VTT': (size) => ({
      resolution: { map_size: { x: 200, y: 20 * size } },
      line_of_sight: timesOf(1000 * size, corner),
      image: 'A'.repeat(1e6 * size),
    }),
  };
}

/** Medians, in milliseconds. The files take turns, and the small one is read ten times in each. */
async function timesToRead(readMap, files) {
  const times = files.map(() => []);
  for (let round = 0; round < 11; round++) {
    for (const [index, calls] of [10, 1].entries()) {
      const start = performance.now();
      for (let call = 0; call < calls; call++) await readMap(files[index]);
      times[index].push((performance.now() - start) / calls);
    }
  }
  return times.map(median);
}

/** What letting go of several copies frees. So what the engine keeps of the last run is not counted. */
async function bytesKept(readMap, file, copies) {
  const levels = [];
  while (levels.length <= copies) levels.push(await readMap(file));
  const before = usedBytes();
  levels.splice(0, copies).length = 0;
  return { bytes: (before - usedBytes()) / copies, blockers: levels[0].blockers.length };
}

export async function benchImport() {
  const { readMap } = await import('duskward/maps');
  const kinds = kindsOf(await importBuilt('tests/maps/maps.ts'));
  const rows = {};
  for (const [kind, make] of Object.entries(kinds)) {
    const files = [1, 10]
      .map(make)
      .map((map) => Buffer.from(typeof map === 'string' ? map : JSON.stringify(map)));
    const times = await timesToRead(readMap, files);
    const [small, large] = [
      await bytesKept(readMap, files[0], 30),
      await bytesKept(readMap, files[1], 3),
    ];
    rows[kind] = {
      'large kB': rounded(files[1].length / 1000),
      'large ms': rounded(times[1]),
      blockers: `${small.blockers} → ${large.blockers}`,
      time: rounded(times[1] / times[0]),
      memory: rounded(large.bytes / small.bytes),
    };
  }
  console.log('\nMap import: ten times the map');
  console.table(rows);
  for (const cost of ['time', 'memory']) {
    const worst = Math.max(...Object.values(rows).map((row) => row[cost]));
    verdict(worst <= 12, `ten times the map costs at most ${worst}× the ${cost} (at most 12×)`);
  }
}
