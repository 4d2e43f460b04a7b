import { ENEMIES } from '../content/enemies.js';
import type { EnemyKind, Fixture, Objective, Scenery } from '../protocol/level.js';
import {
  type ActorKind,
  type GameEvent,
  NO_FIXTURE,
  type PlayerView,
} from '../protocol/player-view.js';
import { findById } from '../protocol/reused-list.js';
import { SUPPLY_NAMES, type SupplyName } from '../protocol/supplies.js';
import { byId, fill, onChange } from './dom.js';
import { describeFind, promptFor } from './fixture-words.js';

const LOW_HEALTH_PERCENT = 30;
const FIXTURE_EVENTS = new Set(['chest', 'shrine', 'lever', 'winch', 'pump', 'mould']);
const MESSAGE_MS = 3200;
const MESSAGE_FADE = { opacity: [0, 1, 1, 0], offset: [0, 0.06, 0.85, 1] };

function meter(id: string): (percent: number) => void {
  const element = byId(id);
  return onChange((percent) => {
    element.style.setProperty('--fill', `${percent}%`);
    element.ariaValueNow = String(percent);
    element.classList.toggle('low', percent <= LOW_HEALTH_PERCENT);
  });
}

function counter(field: SupplyName | 'in-sight'): (count: number) => void {
  return onChange((count) => {
    fill(field, count);
    for (const element of document.querySelectorAll(`[data-needs="${field}"]`)) {
      element.classList.toggle('spent', count === 0);
    }
  });
}

/** What is read during play. All of it comes from PlayerView. */
export class Hud {
  readonly showLensRaised = onChange((isRaised: boolean) => {
    byId('lens').ariaPressed = String(isRaised);
  });
  private fixtures: Fixture[] = [];
  private objectives: Objective[] = [];
  private readonly root = byId('hud');
  private readonly showHealth = meter('health');
  private readonly showHealthText = onChange((health: number) => fill('health', health));
  private readonly showTargetHealth = meter('target-health');
  private readonly showSupplies = SUPPLY_NAMES.map(counter);
  private readonly showInSight = counter('in-sight');
  private readonly showHunted = onChange((isHunted: boolean) => {
    this.root.classList.toggle('hunted', isHunted);
  });
  private readonly showTarget = onChange((kind: ActorKind | '') => {
    byId('target').hidden = kind === '';
    fill('target', kind && ENEMIES[kind as EnemyKind].name);
  });
  private readonly showObjective = onChange((objective: Objective) => {
    fill('objective', objective.text);
    fill('hint', objective.hint ?? '');
    this.root.classList.toggle('learning', this.objectives.indexOf(objective) < 2);
  });
  private readonly showPrompt = onChange((prompt: string) => {
    byId('prompt').hidden = prompt === '';
    fill('prompt', prompt);
  });

  begin(scenery: Scenery, view: PlayerView): void {
    this.fixtures = scenery.fixtures;
    this.objectives = scenery.objectives;
    this.follow(view);
  }

  /** Call after every tick. Without `isNew`, the view's events have been told already. */
  follow(view: PlayerView, isNew = true): void {
    const { hero, supplies, events, fixtureInReach } = view;
    this.showHealth(Math.ceil((100 * hero.health) / hero.maxHealth));
    this.showHealthText(hero.health | 0);
    for (let index = 0; index < SUPPLY_NAMES.length; index++)
      this.showSupplies[index](supplies[SUPPLY_NAMES[index]]);
    this.showObjective(this.objectives[view.objective]);
    const canUse = fixtureInReach !== NO_FIXTURE && hero.health > 0;
    this.showPrompt(
      canUse ? promptFor(this.fixtures[fixtureInReach], supplies, view.used[fixtureInReach]) : '',
    );
    this.showEnemies(view);
    for (let index = 0; isNew && index < events.count; index++) this.react(events.items[index]);
  }

  say(message: string): void {
    const element = byId('message');
    element.textContent = message;
    element.animate(MESSAGE_FADE, MESSAGE_MS);
  }

  private showEnemies({ enemies, lockedId, pointedId }: PlayerView): void {
    let inSight = 0;
    let isHunted = false;
    for (let index = 0; index < enemies.count; index++) {
      const { health, awareness } = enemies.items[index];
      if (health === 0) continue;
      inSight++;
      isHunted ||= awareness === 'hunting';
    }
    this.showInSight(inSight);
    this.showHunted(isHunted);
    const target = findById(enemies, lockedId) ?? findById(enemies, pointedId);
    this.showTarget(target?.kind ?? '');
    if (target) this.showTargetHealth(Math.ceil((100 * target.health) / target.maxHealth));
  }

  private react(event: GameEvent): void {
    if (event.type === 'hurt') byId('wound').animate({ opacity: [1, 0] }, 450);
    const news = FIXTURE_EVENTS.has(event.type) && describeFind(this.fixtures, event);
    if (news) this.say(news);
  }
}
