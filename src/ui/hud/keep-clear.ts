// The layout leaves the middle of the screen to the hero, but a target can be anywhere. So a card
// that would cover one is not shown until it has passed.
import { isBoss } from '../../content/fighters.js';
import { findById, livingEnemies } from '../../data/views.js';
import type { ActorView, PlayerView } from '../../protocol/player-view.js';
import { LOOKS } from '../../view/actors/looks-table.js';
import type { FollowCamera } from '../../view/follow-camera.js';

/** In CSS pixels. */
type Box = Record<'left' | 'top' | 'right' | 'bottom', number>;

const CARDS = '#objective, #target, #notes > p';
/** World units from its feet that a figure of size 1 covers. */
const FIGURE = { halfWidth: 1, height: 3.3, front: 0.5 };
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
    const { size = 1 } = LOOKS[kind];
    const head = camera.toScreen(x - FIGURE.halfWidth * size, y + FIGURE.height * size, z);
    const feet = camera.toScreen(x + FIGURE.halfWidth * size, y, z + FIGURE.front * size);
    return { left: head.x, top: head.y, right: feet.x, bottom: feet.y };
  });
}

const isWithin = (gap: number, one: Box, other: Box) =>
  Math.max(one.left, other.left) - Math.min(one.right, other.right) < gap &&
  Math.max(one.top, other.top) - Math.min(one.bottom, other.bottom) < gap;

/** Call for each frame of play. */
export function keepClear(view: PlayerView, camera: FollowCamera): void {
  const figures = boxesToKeepClear(view, camera);
  const cards = [...document.querySelectorAll(CARDS)];
  // All are measured before any is changed, so that the page is laid out only once.
  const areInTheWay = cards.map((card) => {
    const box = card.getBoundingClientRect();
    const gap = card.classList.contains('in-the-way') ? RETURN_GAP : 0;
    return box.width > 0 && figures.some((figure) => isWithin(gap, box, figure));
  });
  cards.forEach((card, index) => card.classList.toggle('in-the-way', areInTheWay[index]));
}
