import type { PlayerView } from '../../protocol/player-view.js';
import type { StageView } from '../../view/stage-view.js';
import { byId } from '../dom.js';

/** World units from a hero's health bar up to the foot of their name. */
const ABOVE_BAR = 0.25;

/** The other heroes who are in the view. One who is only heard, or remembered, is not. */
export const namedHeroesIn = ({ allies, enemies }: PlayerView) =>
  [...allies, ...enemies].filter(({ kind, health }) => kind === 'hero' && health > 0);

/** CSS pixels. `x` is the tag's middle, and `y` its foot. */
export interface TagBox {
  x: number;
  y: number;
  width: number;
  height: number;
}

const overlap = (first: TagBox, second: TagBox) =>
  Math.abs(first.x - second.x) < (first.width + second.width) / 2 &&
  first.y > second.y - second.height &&
  second.y > first.y - first.height;

/** Lifts a box until it is clear of all that are placed. */
export function liftClear(box: TagBox, placed: TagBox[]): void {
  const lowestFirst = [...placed].sort((first, second) => second.y - first.y);
  for (const other of lowestFirst) if (overlap(box, other)) box.y = other.y - other.height;
}

/** The names over heroes' heads. A tag is in the page only while its hero is perceived. */
export class NameTags {
  private readonly root = byId('name-tags');
  private readonly tags = new Map<number, { element: HTMLElement; box: TagBox }>();

  constructor(private readonly nameOf: (heroId: number) => string) {
    this.root.replaceChildren();
  }

  /** Call after each frame is drawn. */
  draw(view: PlayerView, { cast, camera }: StageView): void {
    const heroes = namedHeroesIn(view);
    for (const [id, tag] of this.tags) {
      if (heroes.some((hero) => hero.id === id)) continue;
      tag.element.remove();
      this.tags.delete(id);
    }
    const placed: TagBox[] = [];
    // In one order, so that two tags do not keep changing places.
    for (const { id } of heroes.sort((first, second) => first.id - second.id)) {
      const model = cast.modelOf(id);
      if (!model) continue;
      const { position, signHeight } = model;
      const { x, y } = camera.toScreen(position.x, position.y + signHeight + ABOVE_BAR, position.z);
      const { element, box } = this.tagOf(id, model.isFoe);
      liftClear(Object.assign(box, { x, y }), placed);
      placed.push(box);
      element.style.transform = `translate(${box.x.toFixed(1)}px, ${box.y.toFixed(1)}px)`;
      element.style.opacity = model.opacity.toFixed(2);
    }
  }

  /** Measuring lays the page out, so it is done only for a new name, or one that was not on show. */
  private tagOf(id: number, isFoe: boolean) {
    const tag = this.tags.get(id) ?? this.add(id, isFoe);
    const { element, box } = tag;
    const name = this.nameOf(id);
    if (element.textContent === name && box.width > 0) return tag;
    element.textContent = name;
    box.width = element.offsetWidth;
    box.height = element.offsetHeight;
    return tag;
  }

  private add(id: number, isFoe: boolean) {
    const element = this.root.appendChild(document.createElement('bdi'));
    element.className = isFoe ? 'rivals' : 'own';
    const tag = { element, box: { x: 0, y: 0, width: 0, height: 0 } };
    this.tags.set(id, tag);
    return tag;
  }
}
