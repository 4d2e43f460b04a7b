import { describe, expect, test } from 'vitest';
import { TeamGrid } from 'duskward/fog';
import fc from 'fast-check';
import { BitReader, BitWriter } from '../../src/net/wire/range-coder.js';
import { MissCoder } from '../../src/net/wire/miss-coder.js';
import { DeltaCoder } from '../../src/net/wire/delta-coder.js';
import { EVERY_BUTTON } from '../../src/protocol/command.js';
import { NET_FRAME } from '../../src/protocol/net-frame.js';
import { FrameDecoder, FrameEncoder } from '../../src/net/wire/frame-codec.js';
import { onlineField } from '../../src/content/stages/watchfield.js';
import { HostedMatch } from '../../src/net/host/hosted-match.js';
import { ONLINE, packCommand, readRequest } from '../../src/net/wire/messages.js';
import { sanitizeName } from '../../src/net/wire/names.js';
import { RemoteViewer, viewFor } from '../../src/sim/core/view-for.js';
import { sized } from '../support/sweeps.js';

/** Seat 4 is watched, while its bot plays it. */
function record(squadSize, ticks, onFrame) {
  const match = new HostedMatch(onlineField(squadSize), 'normal', 5);
  const viewer = new RemoteViewer(match.world, 4, ONLINE.ticksPerFrame);
  const encoder = new FrameEncoder();
  for (let tick = 0; tick < ticks; tick++) {
    match.tick();
    const frame = viewer.follow(0);
    if (frame) onFrame(encoder.encode(frame), frame, match);
  }
  return match;
}

test('a client reads the view that the host has, to within its rounding, in under 3 kB a second', () => {
  const bytesBySecond = [];
  const decoder = new FrameDecoder();
  let grid;
  const worst = { miss: 0, enemies: 0 };
  const { world } = record(17, sized(900, 2400), (bytes, sent, match) => {
    const { width, depth } = match.world.level.scenery;
    grid ??= new TeamGrid({ width, depth });
    const { view, own } = decoder.decode(bytes);
    grid.decode(view.teamCells.bytes);
    const second = Math.floor(view.tick / 60);
    bytesBySecond[second] = (bytesBySecond[second] ?? 0) + bytes.length;
    if (view.tick % 30 !== 0) return;
    // A reader that is given the true values only rounds them.
    NET_FRAME.code(
      new DeltaCoder({ isReader: true, newField: () => 0, code: (miss) => miss }),
      sent,
    );
    expect(own).toEqual(sent.own);
    for (const list of ['allies', 'enemies', 'projectiles', 'events'])
      expect(view[list]).toEqual(sent.view[list]);
    const truth = viewFor(match.world, 4);
    expect([view.match, view.supplies, view.enemies.length]).toEqual([
      truth.match,
      truth.supplies,
      truth.enemies.length,
    ]);
    truth.allies.forEach(({ x, z }, index) => {
      worst.miss = Math.max(
        worst.miss,
        Math.abs(x - view.allies[index].x),
        Math.abs(z - view.allies[index].z),
      );
    });
    worst.enemies = Math.max(worst.enemies, view.enemies.length);
  });
  expect(grid.data).toEqual(world.teamSight.viewers[4].grid.data);
  expect(worst.enemies).toBeGreaterThan(15);
  expect(worst.miss).toBeLessThanOrEqual(1 / 128);
  const total = bytesBySecond.reduce((sum, bytes) => sum + bytes);
  expect(total / bytesBySecond.length).toBeLessThan(2900);
});

test('any numbers come back as they went, frame after frame, with the bytes that follow them', () => {
  const miss = fc.oneof(fc.constant(0), fc.integer({ min: -(2 ** 27), max: 2 ** 27 }));
  const frame = fc.tuple(fc.array(miss, { maxLength: 1500, size: 'max' }), fc.uint8Array());
  fc.assert(
    fc.property(fc.array(frame, { maxLength: 6 }), (frames) => {
      const [writer, reader] = [new BitWriter(), new BitReader()];
      const [sender, receiver] = [writer, reader].map((bits) => new MissCoder(bits));
      const sent = frames.map(([misses, tail]) => {
        misses.forEach((each, index) => sender.code(each, index % 3, index % 4));
        return writer.take(tail);
      });
      const read = frames.map(([misses], at) => {
        reader.open(sent[at]);
        return [misses.map((_, index) => receiver.code(0, index % 3, index % 4)), reader.rest()];
      });
      expect(read).toEqual(frames);
    }),
    { seed: 7, numRuns: 50 },
  );
});

test('a damaged frame is refused, or is a view with finite numbers and bounded lists', () => {
  const frames = [];
  record(5, 3, (bytes) => frames.push(bytes));
  const [whole] = frames;
  const damaged = fc
    .tuple(fc.nat(whole.length), fc.uint8Array({ maxLength: 6 }), fc.boolean())
    .map(([at, junk, isCut]) =>
      Uint8Array.from([
        ...whole.subarray(0, at),
        ...junk,
        ...(isCut ? [] : whole.subarray(at + junk.length)),
      ]),
    );
  const outcomeOf = (bytes) => {
    try {
      const { view } = new FrameDecoder().decode(bytes);
      return view.allies.every(({ x, kind }) => Number.isFinite(x) && kind) &&
        view.allies.length <= 1024
        ? 'read'
        : 'wild';
    } catch (error) {
      return error.name;
    }
  };
  const samples = fc.sample(fc.oneof(damaged, fc.uint8Array({ maxLength: 300 })), {
    seed: 7,
    numRuns: 3000,
  });
  expect(new Set(samples.map(outcomeOf))).toEqual(new Set(['read', 'RangeError']));
});

describe('requests', () => {
  const input = (command, more = '') => `{"type":"input","last":1,"commands":[${command}]${more}}`;

  test('whatever a device gives is packed into something that a host takes', () => {
    const number = fc.double();
    const command = fc.record({
      moveX: number,
      moveZ: number,
      aimX: number,
      aimZ: number,
      assist: fc.boolean(),
      pressed: fc.nat(2047),
    });
    fc.assert(
      fc.property(command, (given) => {
        expect(readRequest(input(JSON.stringify(packCommand(given))))).toBeDefined();
      }),
      { seed: 7, numRuns: 500 },
    );
  });

  test.each([
    ['NaN', input('[NaN,0,0,0,false,0]')],
    ['NaN as JSON writes it', input('[null,0,0,0,false,0]')],
    ['infinity', input('[0,0,1e999,0,false,0]')],
    ['an impossible speed', input('[1,1,0,0,false,0]')],
    ['an unknown button', input(`[0,0,0,0,false,${EVERY_BUTTON + 1}]`)],
    ['another’s seat', input('[0,0,0,0,false,0]', ',"seat":3')],
    ['too many commands', input(Array.from({ length: 21 }, () => '[0,0,0,0,false,0]').join())],
    ['an army', '{"type":"setup","squadSize":1000,"difficulty":"easy"}'],
    ['a third team', '{"type":"team","team":2}'],
  ])('%s is refused', (_, text) => expect(readRequest(text)).toBeUndefined());

  test('no text makes the reader throw, or is taken by chance', () => {
    const shaped = fc
      .record({
        type: fc.constantFrom('input', 'setup', '__proto__'),
        commands: fc.jsonValue(),
        last: fc.string(),
      })
      .map((each) => JSON.stringify(each));
    const texts = fc.sample(fc.oneof(fc.string({ unit: 'binary' }), fc.json(), shaped), {
      seed: 7,
      numRuns: 2000,
    });
    expect(texts.filter(readRequest)).toEqual([]);
  });

  test('a name keeps its text, and loses what would garble a screen', () => {
    expect(sanitizeName('  <b>Zoë</b>\n\u202e\0 ')).toBe('<b>Zoë</b>');
    expect(sanitizeName('🏮'.repeat(40))).toBe('🏮'.repeat(20));
  });
});
