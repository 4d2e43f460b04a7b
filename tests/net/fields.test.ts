// What follows from the one declaration of a view.
import { expect, test } from 'vitest';
import { RELICS } from '../../src/content/relics.js';
import { flag, number, oneOf, record, unsent } from '../../src/data/fields.js';
import { linear, movedBy, progressOf } from '../../src/data/interpolation.js';
import { array, flags, listById } from '../../src/data/list-fields.js';
import { BitReader, BitWriter } from '../../src/net/wire/range-coder.js';
import { MissCoder } from '../../src/net/wire/miss-coder.js';
import { DeltaCoder } from '../../src/net/wire/delta-coder.js';
import { PLAYER_VIEW } from '../../src/protocol/view-fields.js';

const THING = record({
  id: number(),
  x: linear(number({ steps: 4, isMoving: true })),
  z: movedBy('speed', number()),
  speed: number(),
  mood: oneOf(['calm', 'cross']),
  progress: progressOf('mood', number({ steps: 8 })),
  secret: unsent(number({ initial: -1 })),
});
const SCENE = record({ things: listById(THING), lamps: array(flag), doors: flags });

const sceneOf = (things, lamps = [], doors = []) => ({
  things: things.map((each) => ({ ...THING.create(), ...each })),
  lamps,
  doors,
});

test('a value crosses rounded, and without its unsent fields', () => {
  const [writer, reader] = [new BitWriter(), new BitReader()];
  const [sender, receiver] = [writer, reader].map((bits) => new DeltaCoder(new MissCoder(bits)));
  const cross = (scene) => {
    SCENE.code(sender.restart(), scene);
    reader.open(writer.take());
    return SCENE.code(receiver.restart(), SCENE.create());
  };
  const full = sceneOf([{ id: 9 }, { id: 3, mood: 'cross' }], [true, false], [false, true, true]);
  expect(cross(full)).toEqual(full);
  expect(cross(sceneOf([{ id: 3, x: 1.3, secret: 7 }], [false], [true, false]))).toEqual(
    sceneOf([{ id: 3, x: 1.25 }], [false], [true, false]),
  );
});

test('each field moves between two frames as it was declared to', () => {
  const from = sceneOf([{ id: 1, speed: 60 }, { id: 2 }, { id: 3 }, { id: 4 }]);
  const to = sceneOf([
    { id: 1, x: 2, progress: 1 },
    { id: 2, mood: 'cross', progress: 1 },
    { id: 3, x: 50 },
  ]);
  expect(SCENE.interpolate(from, to, { share: 0.5, ticksSince: 2 })).toEqual(
    sceneOf([{ id: 1, speed: 60, x: 1, z: 2, progress: 0.5 }, { id: 2 }, { id: 3 }, { id: 4 }]),
  );
});

test('relics take no room on the wire', () => {
  const bytesWith = (names) => {
    const [view, writer] = [PLAYER_VIEW.create(), new BitWriter()];
    for (const name of names) view.supplies[name] = 1000;
    PLAYER_VIEW.code(new DeltaCoder(new MissCoder(writer)), view);
    return [...writer.take()];
  };
  expect(bytesWith(RELICS)).toEqual(bytesWith([]));
  expect(bytesWith(['bolts'])).not.toEqual(bytesWith([]));
});
