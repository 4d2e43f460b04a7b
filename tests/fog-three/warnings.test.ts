import { afterEach, expect, test, vi } from 'vitest';
import { Senses, SightWorld } from 'duskward/fog';
import { FogOverlay } from 'duskward/fog/three';
import { PerspectiveCamera, Scene } from 'three';
import { defaultTuning, overlaySettingsOf } from '../../src/content/tuning.js';

const world = new SightWorld();

function warningsOf(act) {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  act();
  return warn.mock.calls.flat();
}

afterEach(() => vi.restoreAllMocks());

test.each([
  [() => new FogOverlay({ world, raduis: 9 }), /^FogOverlay has no option "raduis".*"radius"/],
  [() => new FogOverlay({ world, heights: { width: 4, depth: 4, cellsize: 1 } }), /"cellSize"/],
  [() => new FogOverlay({ world }).configure({ colour: 0 }), /configure.*"colour".*"color"/],
  [() => new FogOverlay({ world }).configure({ world }), /cannot change "world"/],
  [() => new Senses({ world, mufling: 1 }), /^Senses.*"mufling".*"muffling"/],
])('an option that does nothing draws one warning, however often it comes: %#', (act, message) => {
  expect(warningsOf(() => [act(), act()])).toEqual([expect.stringMatching(message)]);
});

test('the game’s own tuning draws none', () => {
  const configure = () => new FogOverlay({ world }).configure(overlaySettingsOf(defaultTuning()));
  expect(warningsOf(configure)).toEqual([]);
});

test('given a WebGPURenderer, the overlay draws nothing and says what to use', () => {
  const { mesh } = new FogOverlay({ world });
  const draw = () =>
    mesh.onBeforeRender(
      { isWebGPURenderer: true },
      new Scene(),
      new PerspectiveCamera(),
      mesh.geometry,
      mesh.material,
    );
  expect(warningsOf(draw)).toEqual([expect.stringContaining('duskward/fog/webgpu')]);
  expect(mesh.geometry.drawRange.count).toBe(0);
});
