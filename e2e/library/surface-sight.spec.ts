// Real pixels of the built SurfaceFog, against a pure function and against `perceive`.
import { expect } from '@playwright/test';
import { lanternTint } from '../../src/fog-three/lantern.js';
import { resolveSettings } from '../../src/fog-three/settings.js';
import { SightWorld } from '../../src/fog/index.js';
import { groundSight } from '../../tests/support/library/ground-sight.js';
import { ALL, BOTH, box, ORIGIN, surveys, tagsFor, test } from '../support/surface-frames.js';

const STARK = { maxOpacity: 0.7, wallWeight: 0.85 };
const WALL = box(0, -6, 5, 0.5);
const COURT = [WALL, box(-5, 2, 0.5, 0.5), box(6, 1, 0.4, 2), box(2, 5, 1.5, 0.3, 0.8)];

function worldOf(blockers) {
  const world = new SightWorld();
  for (const blocker of blockers) world.add(blocker);
  return world;
}

const darknessOf = ({ color }) => 1 - color[0] / 255;
const isGroundAt = (y) => (sample) => sample.place && Math.abs(sample.place.y - y) < 1e-3;

/** Of 255. The two differ a little on a shadow's side, where the map has fewer rays. */
function expectNear(errors) {
  const sorted = errors.map(Math.abs).toSorted((low, high) => low - high);
  expect(sorted.length).toBeGreaterThan(2000);
  expect(sorted[Math.floor(0.97 * sorted.length)]).toBeLessThan(3);
  expect(sorted.at(-1)).toBeLessThan(25);
}

function expectGroundToMatch(samples, blockers, options, view) {
  const world = worldOf(blockers);
  const settings = resolveSettings(options);
  const expectedAt = (place) => settings.maxOpacity * groundSight(world, settings, view, place).fog;
  const ground = samples.filter(isGroundAt(view.at?.[1] ?? 0));
  expectNear(ground.map((sample) => 255 * (darknessOf(sample) - expectedAt(sample.place))));
}

for (const renderer of ALL) {
  test(
    `from 10° to 90°, the ground matches, a seen wall is clear and the sky is not fogged (${renderer})`,
    tagsFor(renderer),
    async ({ on }) => {
      const views = [10, 20, 30, 55, 90].map((pitch) => ({ pitch, eyes: ORIGIN }));
      const frames = await surveys(on, renderer, { boxes: COURT, options: STARK }, views);
      frames.forEach((samples, index) => expectGroundToMatch(samples, COURT, STARK, views[index]));
      const face = frames.flat().filter(({ place, normal }) => normal?.z === 1 && place.z < -5);
      expect(face.length).toBeGreaterThan(400);
      expect(Math.max(...face.map(darknessOf))).toBeLessThan(0.01);
      const sky = frames[0].filter(({ place }) => !place).map(({ color }) => color.join());
      expect([...new Set(sky)]).toEqual(['0,0,255']);
    },
  );
}

for (const renderer of BOTH) {
  test(`a wall is clear at a glancing angle, and evenly shaded on its far side (${renderer})`, async ({
    on,
  }) => {
    const boxes = [box(0, -1, 10, 0.1)];
    const views = [0, -2].map((z) => ({ pitch: 10, distance: 14, eyes: { ...ORIGIN, z } }));
    const frames = await surveys(on, renderer, { boxes, options: STARK }, views);
    const [near, far] = frames.map((samples) => samples.filter(({ normal }) => normal?.z === 1));
    expect(near.length).toBeGreaterThan(1000);
    expect(Math.max(...near.map(darknessOf))).toBeLessThan(0.02);
    const middle = far.filter(({ place }) => Math.abs(place.x) < 4).map(darknessOf);
    expect(Math.min(...middle)).toBeCloseTo(0.7 * 0.85, 2);
  });

  test(`it matches far from the origin, with a low target that cover hides (${renderer})`, async ({
    on,
  }) => {
    const at = [-25_000, 100, 40_000];
    const [x, y, z] = at;
    const boxes = [box(x, z - 3, 3, 0.3, y + 1, y), box(x + 5, z + 2, 0.5, 0.5, y + 3, y)];
    const options = { ...STARK, rays: 128, radius: 12, targetHeight: 0.4, angularSmoothing: 2 };
    const view = { pitch: 80, at, eyes: { x, y, z } };
    const [samples] = await surveys(on, renderer, { boxes, options, at }, [view]);
    const nearest = (dx, dz) =>
      samples.find(({ place }) => place && Math.hypot(place.x - x - dx, place.z - z - dz) < 0.3);
    expect([nearest(0, -7), nearest(0, 7)].map(darknessOf)).toEqual([expect.closeTo(0.595, 2), 0]);
    const open = samples.filter(({ place }) => place.z > z - 1);
    expectGroundToMatch(open, boxes, options, view);
  });

  test(`it matches as a list of eyes with cones grows to eight and empties (${renderer})`, async ({
    on,
  }) => {
    const crowd = [
      { x: -3, y: 0, z: -9, radius: 17, facing: 3, fieldOfView: 1 },
      { x: 1.2, y: 0, z: 0.4, radius: 6 },
      { x: 12, y: 0, z: 8, radius: 5, facing: -8, fieldOfView: 4.5 },
      { x: -14, y: 0, z: 6, fieldOfView: 0 },
      ...[0, 1, 2, 3].map((index) => ({ x: 4 + 4 * index, y: 0, z: -10, radius: 2 })),
    ];
    const views = [[crowd[0]], crowd, []].map((eyes) => ({ pitch: 70, distance: 26, eyes }));
    const frames = await surveys(on, renderer, { boxes: COURT, options: STARK }, views);
    frames.forEach((samples, index) => expectGroundToMatch(samples, COURT, STARK, views[index]));
  });

  test(`on mid grey, the lantern and lights give the overlay's colours (${renderer})`, async ({
    on,
  }) => {
    const options = { lantern: 1, color: '#803010' };
    const lights = [{ x: -8, y: 0, z: -2, radius: 4 }];
    const view = { pitch: 60, eyes: [{ ...ORIGIN, radius: 6 }], lights };
    const [samples] = await surveys(on, renderer, { boxes: COURT, options, tone: 0x808080 }, [
      view,
    ]);
    const [world, settings] = [worldOf(COURT), resolveSettings(options)];
    const errors = samples.filter(isGroundAt(0)).flatMap(({ color, place }) => {
      const tint = lanternTint(groundSight(world, settings, view, place), settings);
      return color.map((byte, channel) => byte - 0x80 * tint[channel]);
    });
    expectNear(errors);
  });

  test(`unexplored ground is black unless an eye or the team sees it (${renderer})`, async ({
    on,
  }) => {
    const options = { radius: 5, exploredWestOf: -8, ally: { x: 12, z: 6, range: 4 } };
    const reds = await on(
      renderer,
      async (stand, given) => {
        stand.setUp({ options: given });
        stand.fog.applyTo(stand.scene);
        stand.aim({ pitch: 90, distance: 30 });
        // The texture must follow what is explored after it was first drawn.
        await stand.draw({ x: 0, y: 0, z: 0 });
        stand.explored.reveal(0, 10, 2, 3);
        const pixels = await stand.draw({ x: 1, y: 0, z: -2 });
        const places = [
          [1, -2],
          [12, 6],
          [-14, 0],
          [0, 10],
          [12, -6],
          [-22, 0],
        ];
        return places.map(([x, z]) => stand.colorAt(pixels, x, 0, z)[0]);
      },
      options,
    );
    const fogged = expect.closeTo(255 * 0.58, -0.5);
    expect(reds).toEqual([255, 255, fogged, fogged, 0, 0]);
  });

  test(`in a building, only the eye's own floor is clear (${renderer})`, async ({ on }) => {
    const boxes = [box(0, 0, 7, 7, 3.1, 3)];
    const downstairs = { pitch: 8, distance: 9, at: [0, 0.2, 0] };
    const upstairs = { pitch: 60, at: [0, 3, 0] };
    const views = [0, 3.1].flatMap((y) =>
      [downstairs, upstairs].map((view) => ({ ...view, eyes: { ...ORIGIN, y } })),
    );
    const frames = await surveys(on, renderer, { boxes, options: STARK }, views);
    const isInside = ({ place }) => Math.max(Math.abs(place.x), Math.abs(place.z)) < 6;
    const rangeOf = (samples, y) => {
      const shades = samples.filter(isGroundAt(y)).filter(isInside).map(darknessOf);
      return [Math.min(...shades), Math.max(...shades)];
    };
    const [clear, shaded] = [0, 0.595].map((each) => Array(2).fill(expect.closeTo(each, 1.5)));
    expect([0, 3].map((y) => rangeOf(frames[0], y))).toEqual([clear, clear]);
    expect(rangeOf(frames[1], 3.1)).toEqual(shaded);
    expect([0, 3].map((y) => rangeOf(frames[2], y))).toEqual([shaded, shaded]);
    expect(rangeOf(frames[3], 3.1)).toEqual(clear);
  });
}

const SIDE = 81;
const hillAt = (x, z) =>
  3 * Math.sin(x / 6 + 1) * Math.cos(z / 7) +
  1.2 * Math.sin(x / 2.9 - z / 3.7) +
  0.3 * Math.cos(1.1 * z);
const HILLS = {
  shape: 'terrain',
  heights: Array.from({ length: SIDE * SIDE }, (_, at) =>
    hillAt((at % SIDE) - 40, Math.floor(at / SIDE) - 40),
  ),
  columns: SIDE,
  cellSize: 1,
  originX: -40,
  originZ: -40,
};

/** In the page: the red of every pixel, from straight above. A pixel is half a unit across. */
async function drawHills(stand, { hills, options, views }) {
  const { THREE } = stand;
  stand.setUp({ blockers: [hills], options, tone: null });
  const geometry = new THREE.PlaneGeometry(80, 80, 80, 80).rotateX(-Math.PI / 2);
  hills.heights.forEach((height, at) => geometry.attributes.position.setY(at, height));
  stand.fog.applyTo(stand.add(new THREE.Mesh(geometry, stand.basic(0xffffff))));
  const camera = new THREE.OrthographicCamera(-32, 32, 20, -20, -20, 20).rotateX(-Math.PI / 2);
  const frames = [];
  for (const { feet, targetHeight } of views) {
    stand.fog.configure({ targetHeight });
    const pixels = await stand.draw(feet, () => stand.renderer.render(stand.scene, camera));
    frames.push(pixels.filter((_, at) => at % 4 === 0).join());
  }
  return frames;
}

for (const renderer of BOTH) {
  test(`on hills, it agrees with perceive on 97% of the ground (${renderer})`, async ({ on }) => {
    const world = worldOf([HILLS]);
    const groundAt = (x, z) => 20 - world.raycast({ x, y: 20, z }, { x, y: -20, z }).distance;
    const options = { radius: 30, clearRadius: 30, maxOpacity: 1, wallWeight: 1 };
    const places = [
      [-3, -3],
      [-12, 4],
      [10, -9],
      [-4, 12],
    ];
    const views = places.flatMap(([x, z]) =>
      [0.3, 1.18, 2].map((targetHeight) => ({ feet: { x, y: groundAt(x, z), z }, targetHeight })),
    );
    const frames = await on(renderer, drawHills, { hills: HILLS, options, views });
    views.forEach(({ feet, targetHeight }, index) => {
      const eye = { ...feet, y: feet.y + 1.18 };
      const verdicts = frames[index].split(',').flatMap((red, at) => {
        const [x, z] = [(at % 128) / 2 - 31.75, Math.floor(at / 128) / 2 - 19.75];
        const { withinRange, visible } = world.perceive(
          eye,
          { x, y: groundAt(x, z) + targetHeight, z },
          30,
        );
        return withinRange ? { visible, agrees: visible === Number(red) > 127 } : [];
      });
      const shareOf = (key) => verdicts.filter((each) => each[key]).length / verdicts.length;
      expect.soft(Math.abs(shareOf('visible') - 0.5)).toBeLessThan(0.45);
      expect.soft(shareOf('agrees')).toBeGreaterThan(0.97);
    });
  });
}
