import { expect, test } from 'vitest';
import { readColor, readNumber } from '../../src/lab/panels/typed-value.js';

const TURN = { min: -360, max: 360 };

test.each([
  ['2,5', 2.5],
  [' 2.5 ', 2.5],
  [',5', 0.5],
  ['2.', 2],
  ['1,125', 1.125],
  ['-90', -90],
  ['−90', -90],
  ['–90°', -90],
  ['+7', 7],
  ['-0', 0],
  ['1e2', 100],
])('“%s” is %d', (text, value) => expect(readNumber(text, TURN)).toEqual({ value }));

test.each([
  '361',
  '−400',
  'abc',
  '12abc',
  '1.2.3',
  '1,2,3',
  '1 2',
  '0x10',
  'Infinity',
  '50%',
  '-',
  '2²',
])('“%s” is refused', (text) => {
  const fault = `should be a number from -360 to 360, but is “${text}”`;
  expect(readNumber(text, TURN)).toEqual({ fault });
});

test('nothing, a fraction of a ray, and a comma with two meanings are refused', () => {
  expect(readNumber(' ', TURN).fault).toMatch(/but is empty/);
  expect(readNumber('64,5', { min: 32, max: 256, isWhole: true }).fault).toMatch(/a whole number/);
  expect(readNumber('1,000', { min: 0, max: 1024 }).fault).toMatch(/could be 1 or 1000/);
});

test('a colour has 3 or 6 digits', () => {
  expect(['#A1c', ' 07101a'].map(readColor)).toEqual([{ value: '#aa11cc' }, { value: '#07101a' }]);
  expect(readColor('red').fault).toMatch(/hexadecimal.*“red”/);
});
