// The release had no lantern, so its players were free to bind Z.
import { afterEach, expect, test, vi } from 'vitest';
import { CONTROLS } from '../../src/content/controls.js';
import { canBind, controlOf, rebind } from '../../src/content/key-bindings.js';
import { loadSettings } from '../../src/saves/stored-settings.js';
import { SeededRandom } from '../../src/view/seeded-random.js';

const RELEASED_KEYS = {
  ...{ north: 'KeyW', west: 'KeyA', south: 'KeyS', east: 'KeyD', attack: 'KeyJ', shoot: 'KeyK' },
  ...{ dodge: 'Space', lock: 'KeyQ', cycle: 'Tab', interact: 'KeyE', flask: 'KeyF', smoke: 'KeyR' },
  ...{ ward: 'KeyV', send: 'KeyX', recall: 'KeyC', pause: 'KeyP', inventory: 'KeyI', map: 'KeyM' },
  ...{ lens: 'KeyL', sound: 'KeyN', tuning: 'KeyG', telemetry: 'KeyT' },
};
const RELEASED_REST = {
  ...{ fogOfWar: true, look: 'ink', sound: true, effectsVolume: 1, musicVolume: 0.8 },
  ...{ shake: 1, motion: 'system', leftHanded: true },
};

afterEach(() => vi.unstubAllGlobals());

function expectKept(keys) {
  const stored = JSON.stringify({ version: 1, ...RELEASED_REST, keys });
  vi.stubGlobal('localStorage', { getItem: () => stored });
  const settings = loadSettings();
  expect(settings).toMatchObject({ ...RELEASED_REST, keys });
  const { lantern } = settings.keys;
  expect(Object.values(keys)).not.toContain(lantern);
  expect([canBind(lantern), controlOf(settings.keys, lantern)]).toEqual([true, 'lantern']);
  return lantern;
}

test('the lantern is on Z and L3 for a player who left Z free', () => {
  expect([expectKept(RELEASED_KEYS), CONTROLS.lantern.pad]).toEqual(['KeyZ', 'L3']);
});

test.each(Object.keys(RELEASED_KEYS))(
  '%s keeps Z, and the lantern takes the key that it gave up',
  (name) => {
    expect(expectKept({ ...RELEASED_KEYS, [name]: 'KeyZ' })).toBe(RELEASED_KEYS[name]);
  },
);

test('every key is kept however they were rebound, and in whatever order they were stored', () => {
  const dice = new SeededRandom(7);
  const random = () => dice.between(0, 1);
  const pick = (list) => dice.pick(list);
  const names = Object.keys(RELEASED_KEYS);
  const codes = [...Object.values(RELEASED_KEYS), 'KeyZ', 'KeyB', 'KeyH', 'ArrowUp', 'Digit1'];
  const lanternKeys = Array.from({ length: 300 }, (_, player) => {
    const keys = { ...RELEASED_KEYS };
    for (let change = 0; change < player % 30; change++) rebind(keys, pick(names), pick(codes));
    rebind(keys, pick(names), 'KeyZ');
    const order = names
      .map((name) => ({ name, rank: random() }))
      .sort((one, other) => one.rank - other.rank);
    return expectKept(Object.fromEntries(order.map(({ name }) => [name, keys[name]])));
  });
  expect(lanternKeys).not.toContain('KeyZ');
});
