import type { SightWorld } from 'duskward/fog';
import type { Scenery } from './level.js';
import type { PlayerView } from '../protocol/player-view.js';
import { SmokeBlockers } from './smoke.js';
import { Ground } from './ground.js';

/** Fills a SightWorld with a level's blockers, and keeps them as a PlayerView reports them. */
export class KnownWalls {
  readonly ground: Ground;
  private readonly ids: number[];
  private readonly smoke: SmokeBlockers;

  constructor(
    readonly world: SightWorld,
    scenery: Scenery,
  ) {
    this.ground = new Ground(scenery);
    this.ids = scenery.solids.map((solid) => world.add(this.ground.placed(solid)));
    for (const blocker of this.ground.blockers()) world.add(blocker);
    this.smoke = new SmokeBlockers(world);
  }

  follow({ standing, smokes }: PlayerView): void {
    standing.forEach((isStanding, index) => this.world.setActive(this.ids[index], isStanding));
    this.smoke.follow(smokes);
  }
}
