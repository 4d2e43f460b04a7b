import { createHash } from 'node:crypto';

const TICKS_PER_LINE = 600;

/** Values alone, in a fixed order, so that no field's name or place in the state has a part in it. */
function valuesOf(view) {
  const { hero, supplies, squad, match } = view;
  const actors = [hero, ...view.allies, ...view.enemies];
  return [
    [view.tick, view.outcome, view.objective, view.lockedId, view.pointedId, view.spareWards],
    [supplies.bolts, supplies.flasks, supplies.smoke, supplies.ore, supplies.keys],
    [squad.standing, squad.x, squad.z, match.ownScore, match.rivalScore, match.respawnTicks],
    view.standing.flatMap((isStanding, index) => (isStanding ? [] : [index])),
    ...match.towers.map(({ owner, hold }) => [owner, hold]),
    ...actors.map((each) => [
      each.id,
      each.kind,
      each.x,
      each.y,
      each.z,
      each.facingX,
      each.facingZ,
    ]),
    ...actors.map((each) => [each.health, each.action, each.progress, each.awareness]),
    ...view.projectiles.map(({ x, y, z }) => [x, y, z]),
    ...view.events.map(({ type, actorId, x, z }) => [type, actorId, x, z]),
    ...view.smokes.map(({ ticksLeft, x, z }) => [ticksLeft, x, z]),
  ];
}

/** Sums up views, tick by tick. It gives a line for each ten seconds, which shows where two runs part. */
export class Digest {
  lines = [];
  ticks = 0;
  hash = createHash('sha1');

  add(...views) {
    const numbers = [];
    let words = '';
    for (const values of views.flatMap(valuesOf)) {
      for (const value of values) {
        // Adding 0 makes -0 the same as 0.
        if (typeof value === 'number') numbers.push(value + 0);
        else words += value;
      }
    }
    this.hash.update(Float64Array.from(numbers)).update(words);
    if (++this.ticks % TICKS_PER_LINE === 0) this.endLine();
  }

  endLine() {
    this.lines.push(`${this.ticks} ${this.hash.digest('hex').slice(0, 12)}`);
    this.hash = createHash('sha1');
  }

  finish() {
    this.endLine();
    return `${this.lines.join('\n')}\n`;
  }
}
