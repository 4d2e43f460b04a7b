import { describe, expect, test } from 'vitest';
import { readAddress } from '../../src/app/address.js';
import { readPreset, writePreset } from '../../src/lab/panels/preset-file.js';
import { defaultTuning, TUNING_TABLE } from '../../src/content/tuning.js';

describe('a preset', () => {
  test('reads back as it was written', () => {
    const tuning = { ...defaultTuning(), wallWeight: 0.33, color: '#123456' };
    expect(readPreset(writePreset(tuning))).toEqual(tuning);
  });

  test('may set a few fields, and write a colour short or in capitals', () => {
    expect(readPreset('\r\n{ "color": "#A0F", "rays": 64.0 }\r\n')).toEqual({
      color: '#aa00ff',
      rays: 64,
    });
  });

  test.each(Object.entries(TUNING_TABLE).filter(([, row]) => 'min' in row))(
    'holds %s to its range',
    (name, { min, max }) => {
      const read = (value) => readPreset(JSON.stringify({ [name]: value }));
      expect([read(min), read(max)]).toEqual([{ [name]: min }, { [name]: max }]);
      for (const bad of [min - 0.01, max + 0.01, String(min), null]) {
        expect(() => read(bad)).toThrow(`"${name}" must be`);
      }
    },
  );

  test.each([
    ['', 'empty'],
    ['{ "rays": 64, }', 'not valid JSON'],
    ['[]', 'must be a JSON object'],
    ['{}', 'sets no field'],
    ['{ "rays": 64.5 }', '"rays" must be a whole number'],
    ['{ "color": "blue-ish" }', '"color" must be a colour'],
    ['{ "opacity": 0.5 }', '"opacity" is not a preset field'],
    ['{ "__proto__": {} }', '"__proto__" is not a preset field'],
    ['{ "novel": 1, "version": 2 }', '"version" must be 1'],
  ])('of %j is refused: %s', (text, message) => {
    expect(() => readPreset(text)).toThrow(message);
  });
});

describe('an address', () => {
  test.each([
    ['', { opens: 'title', isTest: false }],
    ['?stage=1', { opens: 'play', stage: 1, seed: undefined }],
    ['?stage=1&seed=0&test', { opens: 'play', seed: 0, isTest: true }],
    ['?stage=01&seed=4294967295%20&utm_source=mail', { opens: 'play', seed: 4294967295 }],
    ['?review', { opens: 'review', stage: 1 }],
  ])('%j opens what it names', (search, expected) => {
    expect(readAddress(search)).toMatchObject({ ...expected, problem: '' });
  });

  test.each([
    ...['0', '99', '1.5', 'one', ''].map((stage) => [`?stage=${stage}`, 'no stage']),
    ...['-1', '1e3', 'NaN', '4294967296', ''].map((seed) => [`?stage=1&seed=${seed}`, 'seed must']),
  ])('%j leads to the menu with a message', (search, words) => {
    expect(readAddress(search)).toMatchObject({
      opens: 'title',
      problem: expect.stringContaining(words),
    });
  });
});

test('a room’s code may be in small letters, but not in letters that only become ours as capitals', () => {
  expect(readAddress('?room=ab12')).toMatchObject({ opens: 'room', room: 'AB12' });
  expect(readAddress('?room=ßß12').problem).toContain('4 to 12 letters or digits');
});
