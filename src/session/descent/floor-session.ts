import { HERO } from '../../content/hero.js';
import { ITEM_NAMES } from '../../content/items.js';
import type { Tuning } from '../../content/tuning.js';
import type { Command } from '../../protocol/command.js';
import type { PlayerView } from '../../protocol/player-view.js';
import { type FloorRecord, LONGEST_PATH } from '../../saves/descent/run-format.js';
import type { SavedStage } from '../../saves/save-format.js';
import { distanceBetween } from '../../sim/movement/body.js';
import type { Level, Point } from '../../world/level.js';
import { LocalSession } from '../local-session.js';
import { countSeen, walkablePlacesOf } from '../tally.js';
import { type FloorTally, parTicksOf, type Pay } from './rewards.js';

/** World units between the points of the path. */
const PATH_STEP = 1.5;

const toTenths = (place: number) => Math.round(place * 10) / 10;
const indicesOf = (flags: boolean[], wanted: boolean) =>
  flags.flatMap((flag, index) => (flag === wanted ? [index] : []));

/** One floor of a descent: a stage that also keeps the hero's path, and a tally against par. */
export class FloorSession extends LocalSession {
  private path: Point[];
  private readonly ground = walkablePlacesOf(this.scenery);
  private readonly parTicks = parTicksOf(this.scenery);

  constructor(
    level: Level,
    seed: number,
    tuning: Readonly<Tuning>,
    saved?: { stage: SavedStage; path: Point[] },
  ) {
    super(level, seed, tuning, saved?.stage);
    this.path = saved ? [...saved.path] : [this.place];
  }

  override tick(command: Command): PlayerView {
    const { hero } = super.tick(command);
    const last = this.path.at(-1);
    if (!last || distanceBetween(last, hero) >= PATH_STEP) this.path.push(this.place);
    // A long wander is drawn more coarsely, so that a save cannot grow without end.
    if (this.path.length >= LONGEST_PATH) this.path = this.path.filter((_, at) => at % 2 === 0);
    return this.view;
  }

  give({ health = 0, ...goods }: Pay): void {
    const [{ body, supplies }] = this.world.state.heroes;
    body.health = Math.min(body.health + health, HERO.health);
    for (const name of ITEM_NAMES) supplies[name] += goods[name] ?? 0;
    this.refresh();
  }

  /** Its kills include unseen deaths, so they are for the floor's end alone. */
  tally(): FloorTally {
    const { tick, teams, enemies } = this.world.state;
    const { alarms = 0, kills } = teams[0];
    const explored = countSeen(this.ground, this.memory.explored) / this.ground.length;
    return {
      ticks: tick,
      parTicks: this.parTicks,
      alarms,
      kills,
      guards: enemies.length,
      explored,
    };
  }

  /** What the end of the run shows of this floor. */
  record(): FloorRecord {
    return {
      ...this.tally(),
      path: [...this.path, this.place],
      map: this.saveExplored(),
      fallenSolids: indicesOf(this.view.standing, false),
      usedFixtures: indicesOf(this.view.used, true),
    };
  }

  private get place(): Point {
    return { x: toTenths(this.view.hero.x), z: toTenths(this.view.hero.z) };
  }
}
