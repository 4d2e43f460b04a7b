import { byId } from '../../ui/dom.js';
import type { Point } from '../../world/level.js';
import type { LabView } from '../drawing/lab-view.js';
import type { LevelWorld } from '../editor/level-world.js';

/** A dot on the ground, or a word over a unit's head. Its kind is its class in tools.css. */
export interface Pin {
  place: Point;
  kind: 'end' | 'corner' | 'noise' | 'hears' | 'notices';
  text?: string;
}

const MOST_PINS = 100;
/** World units above its feet of a marker's top. */
const HEAD = 1.5;

export function showPins(pins: Pin[], world: LevelWorld, view: LabView): void {
  const frame = byId('lab-view').getBoundingClientRect();
  const elements = pins.slice(0, MOST_PINS).map(({ place: { x, z }, kind, text = '' }) => {
    const spot = view.toScreen(x, world.ground.heightAt(x, z) + (text ? HEAD : 0), z);
    const pin = Object.assign(document.createElement('i'), { className: kind, textContent: text });
    pin.style.left = `${spot.x - frame.x}px`;
    pin.style.top = `${spot.y - frame.y}px`;
    return pin;
  });
  byId('lab-pins').replaceChildren(...elements);
}
