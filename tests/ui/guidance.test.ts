// What the game tells a player: lessons, signs, music, and the names of controls.
import { expect, test, vi } from 'vitest';
import { GATEHOUSE } from '../../src/content/stages/gatehouse.js';
import { brazier, NORTH, SOUTH } from '../../src/content/stages/masonry.js';
import { controlOf, DEFAULT_KEYS, rebind } from '../../src/content/key-bindings.js';
import { Button, neutralCommand } from '../../src/protocol/command.js';
import { defaultSettings } from '../../src/protocol/settings.js';
import { loadSettings } from '../../src/saves/stored-settings.js';
import { wordsFor } from '../../src/ui/control-words.js';
import { Tutor } from '../../src/ui/hud/lessons.js';
import { tensionOf, voicesAt } from '../../src/audio/music.js';
import { SCORES } from '../../src/audio/scores.js';
import { Arena, husk } from '../support/arena.js';
import { playOut } from '../support/players/bot.js';
import { newSession } from '../support/recordings.js';

test('the first stage teaches each action once its need arises, and not before', () => {
  const session = newSession();
  const tutor = new Tutor();
  tutor.begin(session.scenery);
  const taught = new Map();
  playOut(session, {
    decide(view) {
      const lesson = tutor.follow(view);
      if (lesson && !taught.has(lesson.gesture)) taught.set(lesson.gesture, view.hero.health);
      return { ...neutralCommand(), moveZ: view.tick < 270 ? -1 : 0 };
    },
  });
  expect([...taught.keys()].slice(0, 3)).toEqual(['run', 'lantern', 'attack']);
  expect(taught.get('dodge')).toBeGreaterThan(55);
  expect(taught.get('flask')).toBeLessThanOrEqual(55);
});

test('a lesson ends when its action is done', () => {
  const arena = new Arena({ enemies: [husk(30, 28, NORTH)] });
  const tutor = new Tutor();
  tutor.begin(GATEHOUSE.scenery);
  expect(tutor.follow(arena.view).gesture).toBe('attack');
  arena.until(() => arena.heard.includes('ambush'), { assist: true, pressed: Button.attack });
  expect(tutor.follow(arena.view).gesture).toBe('run');
});

test('a lesson outlasts any wait, and nothing but its own action ends it', () => {
  const arena = new Arena({ enemies: [husk(30, 24, NORTH), husk(34, 24, NORTH)] });
  const tutor = new Tutor();
  tutor.begin(GATEHOUSE.scenery);
  const lessonAfter = (ticks, command = {}) => {
    for (let tick = 0; tick < ticks; tick++) {
      arena.run(1, tick === 0 ? command : { ...command, pressed: 0 });
      tutor.follow(arena.view);
    }
    return tutor.follow(arena.view)?.gesture;
  };
  expect(lessonAfter(1200)).toBe('attack');
  // A bolt is no sword.
  expect(lessonAfter(40, { assist: true, pressed: Button.shoot })).toBe('attack');
  expect(arena.heard).toContain('ambush');
});

test('on quiet ground the lessons come one at a time, and each ends as soon as it is done', () => {
  const arena = new Arena({ solids: [brazier(36, 30)] });
  const tutor = new Tutor();
  tutor.begin(GATEHOUSE.scenery);
  const lessonAt = (objective) => tutor.follow({ ...arena.view, objective })?.gesture;
  expect(lessonAt(0)).toBe('run');
  arena.run(40, { moveX: 1 });
  expect(lessonAt(0)).toBe('lantern');
  arena.press(Button.lantern, 80);
  expect(lessonAt(0)).toBeUndefined();
  arena.until(() => arena.view.brazierInReach === 0, { moveX: 1 });
  expect(lessonAt(2)).toBe('interact');
  arena.press(Button.interact, 2);
  expect(lessonAt(2)).toBeUndefined();
  expect(lessonAt(3)).toBe('map');
  tutor.noteDone('map');
  expect(lessonAt(3)).toBeUndefined();
});

test('music rises with perceived hunters, and not with hidden ones', () => {
  const tension = (tuning) => {
    const arena = new Arena({ tuning, enemies: [husk(28, 24, SOUTH), husk(32, 24, SOUTH)] });
    arena.until(() => arena.enemies.every(({ mind }) => mind === 'hunt'));
    return tensionOf(arena.view);
  };
  expect([tension({ playerVisionRadius: 0 }), tension({})]).toEqual([0, 0.84]);
  for (const score of Object.values(SCORES)) {
    const voices = (level) =>
      Array.from({ length: 32 }, (_, note) => voicesAt(score, note, level)).flat().length;
    expect(voices(0.84)).toBeGreaterThan(2 * voices(0));
  }
});

test('a key that is taken swaps with its holder, and a bound arrow stops running', () => {
  const keys = { ...DEFAULT_KEYS };
  rebind(keys, 'dodge', 'KeyW');
  rebind(keys, 'flask', 'ArrowUp');
  expect(
    ['KeyW', 'Space', 'ArrowUp', 'ArrowDown', 'KeyF'].map((code) => controlOf(keys, code)),
  ).toEqual(['dodge', 'north', 'flask', 'south', undefined]);
  expect(['keys', 'pad'].map((device) => wordsFor('dodge', device, keys))).toEqual(['W', 'A']);
});

test('a pad has a button for everything that the hero does', () => {
  expect(Object.keys(Button).filter((name) => wordsFor(name, 'pad', DEFAULT_KEYS) === '')).toEqual(
    [],
  );
});

test.each([
  ['from before the later settings', { version: 1, fogOfWar: false, look: 'ink', sound: false }],
  [
    'with values that are wrong',
    {
      fogOfWar: false,
      look: 'ink',
      sound: false,
      musicVolume: 9,
      keys: { dodge: 7, map: 'Escape' },
    },
  ],
])('settings %s open, with defaults for the rest', (_, stored) => {
  vi.stubGlobal('localStorage', { getItem: () => JSON.stringify(stored) });
  expect(loadSettings()).toEqual({
    ...defaultSettings(),
    fogOfWar: false,
    look: 'ink',
    sound: false,
  });
  vi.unstubAllGlobals();
});
