import { describe, expect, test } from 'vitest';
import { USE } from '../../src/content/hero.js';
import { CONTROLS } from '../../src/content/controls.js';
import { at, block, gateway, NORTH, SOUTH } from '../../src/content/stages/masonry.js';
import { isHunted } from '../../src/data/views.js';
import { FreeAim } from '../../src/input/free-aim.js';
import { Button, neutralCommand } from '../../src/protocol/command.js';
import { DOUSE_PROMPT, HUNTED_PROMPT, promptOf } from '../../src/ui/hud/fixture-words.js';
import { LINGER_TICKS, TOUCH_NAMES, TouchChooser } from '../../src/ui/hud/touch-rules.js';
import { Arena, husk } from '../support/arena.js';

const promptIn = ({ view, world }) => promptOf(view, world.level.scenery.fixtures);

describe('the prompt', () => {
  const brazier = {
    kind: 'brazier',
    shape: 'circle',
    x: 31.5,
    z: 30,
    radius: 0.4,
    minY: 0,
    maxY: 0.9,
  };
  const fixtures = [{ kind: 'lever', ...at(29, 30), opens: 'door' }];
  const door = gateway('door', 45, 25, 46, 35);

  test('offers to put out a brazier while it burns, unless a fixture is in reach', () => {
    const arena = new Arena({ solids: [brazier] });
    expect(promptIn(arena)).toBe(DOUSE_PROMPT);
    arena.press(Button.interact, 40);
    expect(promptIn(arena)).toBe('');
    expect(promptIn(new Arena({ solids: [brazier, ...door], fixtures }))).toBe('Pull the lever');
  });

  test('says that the hunted cannot use a lever, just when the rules refuse', () => {
    const arena = new Arena({ solids: door, fixtures, enemies: [husk(30, 18, SOUTH)] });
    expect(promptIn(arena)).toBe('Pull the lever');
    arena.until(() => isHunted(arena.view));
    expect(promptIn(arena)).toBe('Pull the lever');
    arena.until(() => promptIn(arena) === HUNTED_PROMPT);
    expect(arena.enemy.sight.distance).toBeCloseTo(USE.peace, 0);
    arena.press(Button.interact, 2);
    expect(arena.heard).toContain('refused');
  });
});

describe('the touch buttons', () => {
  const CLOSED = { isExpanded: false, isPanned: false };
  const OPEN = { ...CLOSED, isExpanded: true };
  const shown = (view, page) => new TouchChooser().choose(view, page);

  function equipped(layout) {
    const arena = new Arena(layout);
    Object.assign(arena.world.state.heroes[0].supplies, { wards: 2, lens: 1 });
    arena.tick();
    return arena;
  }

  const withSquad = (view, isSent) => ({ ...view, squad: { ...view.squad, size: 1, isSent } });

  test('at rest are four and More, whatever the hero carries', () => {
    const view = withSquad(equipped({}).view, false);
    expect(shown(view, CLOSED)).toEqual(['attack', 'shoot', 'dodge', 'lantern']);
    expect(shown(view, OPEN)).toEqual(
      expect.arrayContaining(['flask', 'smoke', 'ward', 'send', 'lens']),
    );
    expect(shown(view, { ...CLOSED, taught: 'ward' })).toContain('ward');
    expect(shown(view, { ...CLOSED, isPanned: true })).toContain('send');
  });

  test('can all be reached, and no two that are shown have one cell', () => {
    const arena = equipped({ enemies: [husk(28, 24, SOUTH), husk(32, 24, SOUTH)] });
    arena.press(Button.lock);
    arena.until(() => isHunted(arena.view) && arena.hero.health < 60);
    const [closed, open] = [CLOSED, OPEN].map((page) => shown(withSquad(arena.view, true), page));
    expect(closed).toEqual(expect.arrayContaining(['lock', 'cycle', 'flask', 'smoke', 'recall']));
    expect(new Set([...closed, ...open])).toEqual(new Set(TOUCH_NAMES));
    for (const names of [closed, open]) {
      const cells = ['3,3', ...names.map((name) => CONTROLS[name].touch.cell.join())];
      expect(cells).toEqual([...new Set(cells)]);
    }
  });

  test('stay for a moment after they have ceased to apply', () => {
    const { view } = equipped({ enemies: [husk(30, 24, NORTH)] });
    const chooser = new TouchChooser();
    const hasLock = (later) =>
      chooser
        .choose({ ...view, tick: view.tick + later, enemies: later ? [] : view.enemies }, CLOSED)
        .includes('lock');
    expect([0, LINGER_TICKS, LINGER_TICKS + 1].map(hasLock)).toEqual([true, true, false]);
  });
});

describe('with no pointer, a bolt', () => {
  function shoot(facing, push, isReady = () => true) {
    const arena = new Arena({
      solids: [block('wall', 40, 20, 41, 40)],
      enemies: [husk(30, 20, facing)],
    });
    arena.until(() => isReady(arena.view));
    const freeAim = new FreeAim();
    for (let tick = 0; tick < 45; tick++) {
      const command = { ...neutralCommand(), assist: true };
      if (tick === 0) Object.assign(command, push, { pressed: Button.shoot });
      freeAim.apply(command, arena.view);
      arena.tick(command);
    }
    return arena.heard.includes('ricochet')
      ? 'wall'
      : arena.heard.some((type) => /hit|ambush/.test(type)) && 'guard';
  }

  test('goes at a wall if the stick is pushed there, though a guard is in sight', () => {
    expect(shoot(NORTH, { moveX: 1 })).toBe('wall');
  });

  test('finds the guard if the stick rests or points near it, and always finds a hunter', () => {
    expect(shoot(NORTH, {})).toBe('guard');
    expect(shoot(NORTH, { moveX: 0.3, moveZ: -0.9 })).toBe('guard');
    expect(shoot(SOUTH, { moveX: 1 }, isHunted)).toBe('guard');
  });
});
