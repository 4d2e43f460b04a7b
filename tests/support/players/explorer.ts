import { hasEvent } from '../../../src/data/views.js';
import { canPay } from '../../../src/content/items.js';
import { Bot } from './bot.js';

/** Ticks after which it gives up on something that it cannot get to yet. */
const PATIENCE = 900;
/** Ticks for which it stops to read a new objective or a find: about 200 words a minute. */
const READING = { objective: 300, find: 150 };
/** It takes in the fight this often, as a person does. */
const REACTION_TICKS = 12;

/**
 * Plays as a curious player does: it stops to read, reacts late, and makes for every chest, mould
 * and relic that it has come near. It still knows every way, and is never lost.
 */
export class Explorer extends Bot {
  constructor(scenery) {
    super(scenery);
    this.tries = new Map();
    this.readsUntil = 0;
  }

  evade(foes) {
    return this.view.tick % REACTION_TICKS === 0 && super.evade(foes);
  }

  decide(view) {
    if (hasEvent(view, 'objective')) this.readsUntil = view.tick + READING.objective;
    else if (['chest', 'relic', 'mould'].some((type) => hasEvent(view, type)))
      this.readsUntil = view.tick + READING.find;
    return super.decide(view);
  }

  advance() {
    if (this.view.tick < this.readsUntil) return;
    const { used, supplies, fixtureInReach, objective } = this.view;
    const wanted = this.scenery.fixtures.find(
      (fixture, index) =>
        fixture.holds &&
        !fixture.holds.keys &&
        !used[index] &&
        canPay(supplies, fixture.cost) &&
        this.isWorthTrying(fixture, `${index} ${objective}`),
    );
    if (!wanted || this.scenery.fixtures[fixtureInReach] === wanted) super.advance();
    else this.walkTo({ x: wanted.x, z: wanted.z + 1.3 });
  }

  /** Near, and with a way to it that is not barred. */
  isWorthTrying(fixture, name) {
    if (!this.tries.has(name) && this.rangeTo(fixture) < 16) {
      const beside = this.map.walkGrid.cellAt({ x: fixture.x, z: fixture.z + 1.3 });
      const hasWay = this.map.walkGrid.flood(this.scenery.start)[beside];
      this.tries.set(name, hasWay ? PATIENCE : 0);
    }
    if (!(this.tries.get(name) > 0)) return false;
    this.tries.set(name, this.tries.get(name) - 1);
    return true;
  }
}
