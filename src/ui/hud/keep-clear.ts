// The layout leaves the middle of the screen to the hero, but a target can be anywhere. So a card
// that would cover one is not shown until it has passed.
import type { Vec3 } from 'duskward/fog';
import { isBoss } from '../../content/fighters.js';
import { findById, livingEnemies } from '../../data/views.js';
import type { ActorView, PlayerView } from '../../protocol/player-view.js';
import { extentOf } from '../../view/actors/figure-extent.js';
import type { FollowCamera } from '../../view/follow-camera.js';

/** In CSS pixels. */
type Box = Record<'left' | 'top' | 'right' | 'bottom', number>;

const CARDS = '#objective, #target, #notes > p';
/** World units: what a figure may move beyond its extent as it breathes and runs, and half of a gauge. */
const SWAY = 0.1;
const GAUGE_RADIUS = 0.6;
/** CSS pixels by which a figure must clear a hidden card before that returns, so that it does not blink. */
const RETURN_GAP = 10;

/** The locked enemy, the one pointed at and any boss, in that order. The target bar shows the first. */
export function targetsOf(view: PlayerView): ActorView[] {
  const chosen = [view.lockedId, view.pointedId].flatMap((id) => findById(view.enemies, id) ?? []);
  return [...chosen, ...livingEnemies(view).filter(({ kind }) => isBoss(kind))];
}

/** Where the hero and the targets are on the screen. */
export function boxesToKeepClear(view: PlayerView, camera: FollowCamera): Box[] {
  return [view.hero, ...targetsOf(view)].map(({ kind, x, y, z }) => {
    const { min, max } = extentOf(kind);
    const feet = camera.toScreen(x, y, z);
    const scale = camera.toScreen(x + 1, y, z).x - feet.x;
    return {
      left: feet.x + (min.x - SWAY) * scale,
      top: feet.y - (max.y + SWAY) * scale,
      right: feet.x + (max.x + SWAY) * scale,
      bottom: feet.y - (min.y - SWAY) * scale,
    };
  });
}

const isWithin = (gap: number, one: Box, other: Box) =>
  Math.max(one.left, other.left) - Math.min(one.right, other.right) < gap &&
  Math.max(one.top, other.top) - Math.min(one.bottom, other.bottom) < gap;

function boxOfGauge({ x, y, z }: Vec3, camera: FollowCamera): Box {
  const corner = camera.toScreen(x - GAUGE_RADIUS, y, z - GAUGE_RADIUS);
  const opposite = camera.toScreen(x + GAUGE_RADIUS, y, z + GAUGE_RADIUS);
  return { left: corner.x, top: corner.y, right: opposite.x, bottom: opposite.y };
}

/** Call for each frame of play. `gauges` are the marks of guards who are noticing the hero. */
export function keepClear(view: PlayerView, camera: FollowCamera, gauges: Vec3[]): void {
  const figures = [
    ...boxesToKeepClear(view, camera),
    ...gauges.map((gauge) => boxOfGauge(gauge, camera)),
  ];
  const cards = [...document.querySelectorAll(CARDS)];
  // All are measured before any is changed, so that the page is laid out only once.
  const areInTheWay = cards.map((card) => {
    const box = card.getBoundingClientRect();
    const gap = card.classList.contains('in-the-way') ? RETURN_GAP : 0;
    return box.width > 0 && figures.some((figure) => isWithin(gap, box, figure));
  });
  cards.forEach((card, index) => card.classList.toggle('in-the-way', areInTheWay[index]));
}
