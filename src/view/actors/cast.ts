import { statOf } from '../../content/items.js';
import type { SightWorld } from 'duskward/fog';
import { type FogLight, hideByLayers, restoreLayers } from 'duskward/fog/three';
import { Group, type Texture } from 'three';
import { SOLDIER_KINDS } from '../../content/allies.js';
import { ENEMY_KINDS, enemyRulesOf } from '../../content/enemies.js';
import { MODES } from '../../content/modes.js';
import type { Scenery } from '../../world/level.js';
import { type ActorView, NO_ACTOR, type PlayerView } from '../../protocol/player-view.js';
import { findById } from '../../data/views.js';
import { SwordTrail } from '../effects/sword-trail.js';
import type { Frame } from '../frame.js';
import { PALETTE } from '../palette.js';
import { ActorModel, type Template, templateOf } from './actor-model.js';
import { LOOKS } from './looks-table.js';
import { Moods } from './moods.js';
import { signGeometries, Signs } from './signs.js';

const MODELS_READY = 3;

interface PooledModel {
  template: Template;
  /** The actor that it shows, or NO_ACTOR while it is parked on the hidden layer. */
  actorId: number;
  model: ActorModel;
  signs: Signs;
  trail: SwordTrail | undefined;
}

/** Every kind that the mode can have, because the view is never told which enemies a stage holds. */
function templatesFor({ mode }: Scenery, disc: Texture): Template[] {
  if (MODES[mode].hasRivalHeroes)
    return [templateOf('hero', 'ally', disc), templateOf('hero', 'foe', disc)];
  const companions = SOLDIER_KINDS.filter((kind) => !LOOKS[kind].isInstanced);
  return [
    ...companions.map((kind) => templateOf(kind, 'ally', disc)),
    ...ENEMY_KINDS.map((kind) => templateOf(kind, 'foe', disc)),
  ];
}

/** The hero's model, and a pool of models for the other actors, apart from those that `Troops` draws. */
export class Cast {
  readonly root = new Group();
  readonly hero: ActorModel;
  readonly moods = new Moods();
  private readonly geometries = signGeometries();
  private readonly trail = new SwordTrail();
  private readonly pool: PooledModel[] = [];
  private readonly templates: Template[];

  constructor(
    scenery: Scenery,
    private readonly walls: SightWorld,
    disc: Texture,
  ) {
    this.hero = new ActorModel(templateOf('hero', 'player', disc));
    this.root.add(this.hero.root.add(this.trail.mesh), this.moods.root);
    this.templates = templatesFor(scenery, disc);
    for (const template of this.templates) {
      const { modelsReady = MODELS_READY } = LOOKS[template.kind];
      for (let count = 0; count < modelsReady; count++) this.addToPool(template);
    }
  }

  modelOf(actorId: number): ActorModel | undefined {
    if (actorId === NO_ACTOR) return undefined;
    return this.pool.find((pooled) => pooled.actorId === actorId)?.model;
  }

  /** The pools of light round those who are shown and carry a lamp. */
  lamps(): FogLight[] {
    const lamps: FogLight[] = [];
    for (const { actorId, model } of this.pool) {
      const radius = actorId !== NO_ACTOR && enemyRulesOf(model.actor.kind)?.lampRadius;
      const { x, y, z } = model.position;
      if (radius && model.actor.health > 0) lamps.push({ x, y, z, radius: radius * model.opacity });
    }
    return lamps;
  }

  /** Shows the view as it is, with no motion from whatever was shown before. */
  jumpTo(view: PlayerView): void {
    for (const pooled of this.pool) this.park(pooled);
    this.hero.isByFire = view.isByFire;
    this.hero.appear(view.hero, false);
    this.showNewcomers(view, false);
  }

  /** Call once a tick. */
  follow(view: PlayerView): void {
    this.hero.isByFire = view.isByFire;
    this.hero.follow(view.hero);
    for (const pooled of this.pool) {
      if (pooled.actorId === NO_ACTOR) continue;
      const actor = findById(pooled.model.isFoe ? view.enemies : view.allies, pooled.actorId);
      if (actor) pooled.model.follow(actor);
      else this.park(pooled);
    }
    this.showNewcomers(view, true);
  }

  draw(view: PlayerView, frame: Frame): void {
    this.hero.whirls = statOf(view.supplies, 'whirls');
    this.hero.draw(frame);
    this.moods.begin();
    this.trail.draw(this.hero);
    for (const { actorId, model, signs, trail } of this.pool) {
      if (actorId === NO_ACTOR) continue;
      model.draw(frame);
      trail?.draw(model);
      signs.draw(model, actorId === view.lockedId || actorId === view.pointedId);
      if (model.isFoe && model.actor.kind !== 'hero') this.moods.add(model);
    }
  }

  /** Frees the shapes that its signs swap between, since the scene holds only one at a time. */
  dispose(): void {
    for (const geometry of Object.values(this.geometries)) geometry.dispose();
  }

  private addToPool(template: Template): PooledModel {
    const model = new ActorModel(template);
    const color = model.isFoe ? PALETTE.danger : PALETTE.ally;
    const signs = new Signs(model.signHeight, color, this.geometries, this.walls);
    const trail = template.kind === 'hero' ? new SwordTrail() : undefined;
    const pooled = { template, actorId: NO_ACTOR, model, signs, trail };
    this.root.add(model.root.add(signs.root));
    if (trail) model.root.add(trail.mesh);
    this.pool.push(pooled);
    this.park(pooled);
    return pooled;
  }

  private park(pooled: PooledModel): void {
    pooled.actorId = NO_ACTOR;
    hideByLayers(pooled.model.root);
  }

  private showNewcomers({ enemies, allies }: PlayerView, fadesIn: boolean): void {
    for (const template of this.templates) {
      const actors = template.side === 'foe' ? enemies : allies;
      for (const actor of actors) {
        if (actor.kind === template.kind && !this.modelOf(actor.id))
          this.show(actor, template, fadesIn);
      }
    }
  }

  private show(actor: ActorView, template: Template, fadesIn: boolean): void {
    const parked = this.pool.find(
      (each) => each.actorId === NO_ACTOR && each.template === template,
    );
    const pooled = parked ?? this.addToPool(template);
    pooled.actorId = actor.id;
    pooled.model.appear(actor, fadesIn);
    restoreLayers(pooled.model.root);
  }
}
