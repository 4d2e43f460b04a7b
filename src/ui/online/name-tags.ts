import type { PlayerView } from '../../protocol/player-view.js';
import type { StageView } from '../../view/stage-view.js';
import { byId } from '../dom.js';

/** World units from a hero's health bar up to the foot of their name. */
const ABOVE_BAR = 0.25;

/** The other heroes who are in the view. One who is only heard, or remembered, is not. */
export const namedHeroesIn = ({ allies, enemies }: PlayerView) =>
  [...allies, ...enemies].filter(({ kind, health }) => kind === 'hero' && health > 0);

/** The names over heroes' heads. A tag is in the page only while its hero is perceived. */
export class NameTags {
  private readonly root = byId('name-tags');
  private readonly tags = new Map<number, HTMLElement>();

  constructor(private readonly nameOf: (heroId: number) => string) {
    this.root.replaceChildren();
  }

  /** Call after each frame is drawn. */
  draw(view: PlayerView, { cast, camera }: StageView): void {
    const heroes = namedHeroesIn(view);
    for (const [id, tag] of this.tags) {
      if (heroes.some((hero) => hero.id === id)) continue;
      tag.remove();
      this.tags.delete(id);
    }
    for (const { id } of heroes) {
      const model = cast.modelOf(id);
      if (!model) continue;
      const { position, signHeight } = model;
      const { x, y } = camera.toScreen(position.x, position.y + signHeight + ABOVE_BAR, position.z);
      const tag = this.tags.get(id) ?? this.add(id, model.isFoe);
      const name = this.nameOf(id);
      if (tag.textContent !== name) tag.textContent = name;
      tag.style.transform = `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px)`;
      tag.style.opacity = model.opacity.toFixed(2);
    }
  }

  private add(id: number, isFoe: boolean): HTMLElement {
    const tag = this.root.appendChild(document.createElement('bdi'));
    tag.className = isFoe ? 'rivals' : 'own';
    this.tags.set(id, tag);
    return tag;
  }
}
