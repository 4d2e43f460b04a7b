import { expect, test } from 'vitest';
import { BUTTON_NAMES, CONTROLS } from '../../src/content/controls.js';
import { canBind } from '../../src/content/key-bindings.js';
import { packCommand, readRequest } from '../../src/net/wire/messages.js';
import { Button, neutralCommand } from '../../src/protocol/command.js';

const rows = Object.values(CONTROLS);

test.each([
  ['key', ({ key }) => key],
  ['pad button', ({ pad }) => pad],
  ['mouse button', ({ mouse }) => mouse],
])('no two controls have one %s', (_, read) => {
  const taken = rows.map(read).filter(Boolean);
  expect(taken).toEqual([...new Set(taken)]);
});

test('every default key is one that a player could bind, and R3 is left for looking about', () => {
  expect(rows.filter(({ key, pad }) => !canBind(key) || pad === 'R3')).toEqual([]);
});

test('the buttons keep the bits that saves and recorded commands hold', () => {
  expect(Button).toMatchObject({
    ...{ attack: 1, shoot: 2, dodge: 4, lock: 8, cycle: 16, interact: 32 },
    ...{ flask: 64, smoke: 128, ward: 256, send: 512, recall: 1024 },
  });
});

test('a host takes all the buttons at once, and no bit beyond them', () => {
  const read = (pressed) => {
    const commands = [packCommand({ ...neutralCommand(), pressed })];
    return readRequest(JSON.stringify({ type: 'input', last: 1, commands }));
  };
  const all = BUTTON_NAMES.reduce((bits, name) => bits | Button[name], 0);
  expect(read(all)).toMatchObject({ type: 'input' });
  expect(read(all + 1)).toBeUndefined();
});
