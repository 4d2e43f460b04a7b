import type { Fixture, Objective, Scenery } from '../../world/level.js';
import { type ActorKind, type GameEvent, type PlayerView } from '../../protocol/player-view.js';
import { isHunted, livingEnemies } from '../../data/views.js';
import { ITEM_NAMES, type ItemName } from '../../content/items.js';
import { MODES } from '../../content/modes.js';
import type { Gesture } from '../control-words.js';
import { byId, fill, onChange } from '../dom.js';
import { describeFind, HUNTED_PROMPT, ONE_LIFE_SHRINE, promptOf } from './fixture-words.js';
import { Tutor } from './lessons.js';
import { NEWS } from './news.js';
import { showLesson } from './lesson-card.js';
import { MatchHud } from './match-hud.js';
import { TouchPad } from './touch-pad.js';
import { ROLLS } from '../../content/hero.js';
import { targetsOf } from './keep-clear.js';
import { LOOKS } from '../../view/actors/looks-table.js';

const LOW_HEALTH_PERCENT = 30;
const FIXTURE_EVENTS = new Set([
  'chest',
  'shrine',
  'lever',
  'winch',
  'pump',
  'mould',
  'cage',
  'relic',
]);
/** Ticks for which a skirmish shows its keys, from when the player comes into it. */
const LEARNING_TICKS = 1500;
/** News stays this long, and longer for each letter. */
const MESSAGE_TICKS = { least: 120, perLetter: 2 };

/** A pip refills in this many steps, so that the page is not restyled in every tick. */
const PIP_STEPS = 16;

function lightOn({ hero, isByFire }: PlayerView) {
  // The fire comes first, because shutting the lantern is no help there.
  if (isByFire) return 'by-fire';
  return hero.lanternOpen ? 'lit' : 'dark';
}

function meter(id: string): (percent: number) => void {
  const element = byId(id);
  return onChange((percent) => {
    element.style.setProperty('--fill', `${percent}%`);
    element.ariaValueNow = String(percent);
    element.classList.toggle('low', percent <= LOW_HEALTH_PERCENT);
  });
}

function counter(field: ItemName | 'in-sight'): (count: number) => void {
  return onChange((count) => {
    fill(field, count);
    for (const element of document.querySelectorAll(`[data-needs="${field}"]`)) {
      element.classList.toggle('spent', count === 0);
    }
  });
}

/** What is read during play. All of it comes from PlayerView. */
export class Hud {
  private readonly pad = new TouchPad();
  private fixtures: Fixture[] = [];
  private objectives: Objective[] = [];
  private hasCheckpoints = true;
  private readonly match = new MatchHud();
  private tutor = new Tutor();
  private readonly showLesson = onChange(showLesson);
  private messageTicks = 0;
  private ticksShown = 0;
  private readonly showLearning = onChange((isLearning: boolean) =>
    this.root.classList.toggle('learning', isLearning),
  );
  private readonly root = byId('hud');
  private readonly showHealth = meter('health');
  private readonly showHealthText = onChange((health: number) => fill('health', health));
  private readonly showTargetHealth = meter('target-health');
  private readonly showSupplies = ITEM_NAMES.map(counter);
  private readonly showInSight = counter('in-sight');
  private readonly showHunted = onChange((hasHunter: boolean) => {
    this.root.classList.toggle('hunted', hasHunter);
  });
  private readonly showLight = onChange((light: string) => (byId('light').dataset.light = light));
  private readonly showRolls = onChange((rolls: number) => {
    for (const id of ['rolls', 'touch-dodge']) byId(id).style.setProperty('--rolls', `${rolls}`);
    byId('rolls').ariaValueMax = String(ROLLS.most);
    byId('rolls').ariaValueNow = String(Math.floor(rolls));
    byId('touch-dodge').classList.toggle('spent', rolls < 1);
  });
  private readonly showProgress = onChange((percent: number) =>
    byId('prompt').style.setProperty('--fill', `${percent}%`),
  );
  private readonly showTarget = onChange((kind: ActorKind | '') => {
    byId('target').hidden = kind === '';
    fill('target', kind && LOOKS[kind].name);
  });
  private readonly showObjective = onChange((objective: Objective) => {
    fill('objective', objective.text);
    fill('hint', objective.hint ?? '');
  });
  private readonly showPrompt = onChange((prompt: string) => {
    byId('prompt').hidden = prompt === '';
    byId('prompt').classList.toggle('refused', prompt === HUNTED_PROMPT);
    fill('prompt', prompt);
  });

  begin(scenery: Scenery, view: PlayerView): void {
    this.say('');
    this.ticksShown = 0;
    this.fixtures = scenery.fixtures;
    this.objectives = scenery.objectives;
    this.hasCheckpoints = MODES[scenery.mode].hasCheckpoints;
    this.match.begin(scenery);
    this.tutor.begin(scenery);
    this.pad.begin();
    fill('stage-name', scenery.name);
    this.follow(view);
  }

  /** Call after every tick. Without `isNew`, the view's events have been told already. */
  follow(view: PlayerView, isNew = true): void {
    const { hero, supplies, events } = view;
    this.showHealth(Math.ceil((100 * hero.health) / hero.maxHealth));
    this.showHealthText(hero.health);
    ITEM_NAMES.forEach((name, index) => this.showSupplies[index](supplies[name]));
    this.showObjective(this.objectives[view.objective]);
    this.showLight(lightOn(view));
    this.showRolls(Math.floor(view.rolls * PIP_STEPS) / PIP_STEPS);
    this.showPrompt(promptOf(view, this.fixtures));
    const isUsing = hero.action === 'use' || hero.action === 'douse';
    this.showProgress(isUsing ? Math.round(100 * hero.progress) : 0);
    this.showEnemies(view);
    this.match.follow(view);
    if (this.messageTicks > 0 && --this.messageTicks === 0) byId('message').replaceChildren();
    this.showLearning(view.match.ticksLeft > 0 && this.ticksShown++ < LEARNING_TICKS);
    const lesson = this.tutor.follow(view);
    this.showLesson(lesson ?? null);
    this.pad.follow(view, lesson?.gesture);
    for (const event of isNew ? events : []) this.react(event, hero.id);
  }

  /** For what is done on the page, and so does not show in a view. */
  noteDone(gesture: Gesture): void {
    this.tutor.noteDone(gesture);
  }

  /** Whether the camera has left the hero. */
  notePanned(isPanned: boolean): void {
    this.pad.notePanned(isPanned);
    if (isPanned) this.noteDone('pan');
  }

  forgetLessons(): void {
    this.tutor = new Tutor();
  }

  say(message: string): void {
    byId('message').textContent = message;
    this.messageTicks = MESSAGE_TICKS.least + MESSAGE_TICKS.perLetter * message.length;
  }

  private showEnemies(view: PlayerView): void {
    this.showInSight(livingEnemies(view).length);
    this.showHunted(isHunted(view));
    const target = targetsOf(view).at(0);
    this.showTarget(target?.kind ?? '');
    if (target) this.showTargetHealth(Math.ceil((100 * target.health) / target.maxHealth));
  }

  private react(event: GameEvent, heroId: number): void {
    if (event.type === 'hurt' && event.actorId === heroId && !document.body.matches('.still'))
      byId('wound').animate({ opacity: [1, 0] }, 450);
    if (event.type === 'shrine' && !this.hasCheckpoints) return this.say(ONE_LIFE_SHRINE);
    const news = FIXTURE_EVENTS.has(event.type)
      ? describeFind(this.fixtures, event)
      : NEWS[event.type];
    if (news) this.say(news);
  }
}
