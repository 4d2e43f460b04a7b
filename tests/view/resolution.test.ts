import { expect, test } from 'vitest';
import { Resolution } from '../../src/view/resolution.js';

/** `gpuMs` is a frame's cost at full resolution. With `hertz`, each frame waits for the display. */
function play(resolution, seconds, { gpuMs, cpuMs = 0, hertz }) {
  const secondsAt = new Map();
  for (let time = 0; time < seconds;) {
    const { share } = resolution;
    const work = Math.max(cpuMs, gpuMs * share ** 2) / 1000;
    const frame = { seconds: hertz ? Math.ceil(work * hertz) / hertz : work };
    resolution.record(frame);
    secondsAt.set(share, (secondsAt.get(share) ?? 0) + frame.seconds);
    time += frame.seconds;
  }
  return secondsAt;
}

test.each([
  ['a fast GPU', 1, { gpuMs: 5, hertz: 60 }],
  ['a display held at 30 Hz', 1, { gpuMs: 5, hertz: 30 }],
  ['a slow CPU', 1, { gpuMs: 5, cpuMs: 40 }],
  ['a GPU that just misses vsync', 0.85, { gpuMs: 20, hertz: 60 }],
  ['a GPU whose first step is hidden by vsync', 0.7, { gpuMs: 30, hertz: 60 }],
  ['a GPU whose last two steps are hidden by vsync', 0.85, { gpuMs: 45, cpuMs: 20, hertz: 60 }],
  ['a slow GPU behind a display at 30 Hz', 0.7, { gpuMs: 60, hertz: 30 }],
  ['a slow GPU with no vsync', 0.55, { gpuMs: 60 }],
  ['a GPU that never reaches ten frames a second', 0.55, { gpuMs: 400, hertz: 60 }],
])('%s settles at %d of the full resolution, and seldom leaves it', (_, share, machine) => {
  const resolution = new Resolution();
  play(resolution, 18, machine);
  expect(play(resolution, 600, machine).get(share)).toBeGreaterThan(570);
});

test('a battery saver blurs the picture for a few seconds, and a slow GPU is still helped after it', () => {
  const resolution = new Resolution();
  play(resolution, 10, { gpuMs: 5, hertz: 60 });
  expect(play(resolution, 600, { gpuMs: 5, hertz: 30 }).get(1)).toBeGreaterThan(595);
  play(resolution, 5, { gpuMs: 5, hertz: 60 });
  play(resolution, 10, { gpuMs: 30, hertz: 60 });
  expect(resolution.share).toBe(0.7);
});

test.each([60, 30])('at %d Hz, it comes back up a while after a heavy scene', (hertz) => {
  const resolution = new Resolution();
  const shareAfter = (seconds, gpuMs) => {
    play(resolution, seconds, { gpuMs, hertz });
    return resolution.share;
  };
  const heavyMs = 3000 / hertz;
  expect([shareAfter(2, heavyMs), shareAfter(6, heavyMs)]).toEqual([0.85, 0.55]);
  expect([shareAfter(5, 5), shareAfter(120, 5)]).toEqual([0.55, 1]);
});

test('one stall changes nothing', () => {
  const resolution = new Resolution();
  resolution.record({ seconds: 20 });
  expect([...play(resolution, 5, { gpuMs: 5, hertz: 60 }).keys()]).toEqual([1]);
});
