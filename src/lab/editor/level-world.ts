import { Vector3 } from 'three';
import { ExploredMap, SightWorld, TeamVision, type TeamViewer } from 'duskward/fog';
import { enemyRulesOf } from '../../content/enemies.js';
import { BRAZIER, heroSightOf, LOOK_REACH } from '../../content/stealth.js';
import { Ground } from '../../world/ground.js';
import type { Point } from '../../world/level.js';
import type { Tuning } from '../../content/tuning.js';
import type { ViewOptions } from './view-options.js';
import type { LevelPlan, DrawnSolid } from '../../world/level-plan.js';

/** A larger level gets larger cells, so that its team grid stays small. */
const MOST_TEAM_CELLS = 400;
/** World units. A larger range than this would make a crowd slow to edit. */
const ALLY_RANGE = 10;
/** World units a second. */
const WALKING_SPEED = 2.5;
/** Radians. Turns of this size never fall into a loop. */
const TURN = 2.4;

interface Walker extends Point {
  unit: number;
  heading: number;
}

/** The library's three layers for one level, kept in step with its edits. */
export class LevelWorld {
  readonly sight: SightWorld;
  readonly ground: Ground;
  readonly explored: ExploredMap;
  readonly team: TeamViewer;
  /** Where the allies are, which is off their posts while they walk. */
  allies: Walker[] = [];
  private readonly vision: TeamVision;
  private readonly cellSize: number;
  private readonly ids = new Map<DrawnSolid, number>();
  readonly eyeHeight: number;

  constructor(
    public level: LevelPlan,
    private readonly tuning: Readonly<Tuning>,
  ) {
    const { width, depth } = level;
    const world = new SightWorld({ padding: tuning.padding });
    this.cellSize = Math.ceil(Math.max(width, depth) / MOST_TEAM_CELLS);
    this.sight = world;
    this.eyeHeight = tuning.eyeHeight;
    this.ground = new Ground(level);
    this.explored = new ExploredMap({ world, width, depth });
    this.vision = new TeamVision({
      world,
      ...this.ground.teamGrid(this.eyeHeight),
      cellSize: this.cellSize,
      teams: 1,
      maxRange: ALLY_RANGE,
    });
    this.team = this.vision.viewer(0);
    for (const blocker of this.ground.blockers()) world.add(blocker);
    this.followBlockers();
    this.postAllies();
  }

  /** Whether `follow` can take it there. The ground and the eye height are built in. */
  suits({ width, depth, terraces }: LevelPlan): boolean {
    const { level } = this;
    return (
      width === level.width &&
      depth === level.depth &&
      terraces === level.terraces &&
      this.eyeHeight === this.tuning.eyeHeight
    );
  }

  follow(level: LevelPlan): void {
    const last = this.level;
    this.level = level;
    this.sight.padding = this.tuning.padding;
    if (level.blockers !== last.blockers) this.followBlockers();
    if (level.allies !== last.allies) this.postAllies();
  }

  /** Brings explored memory, and team vision if it is wanted, up to date. */
  look(options: ViewOptions): void {
    this.explored.look(
      this.eyeAt(this.level.eye),
      LOOK_REACH[options.lanternOpen ? 'open' : 'shut'],
    );
    if (!options.team) return;
    this.vision.update();
    this.team.update();
    this.explored.revealSeen(this.team.grid);
  }

  /** As it is drawn: team light reaches one cell into a blocker, so that its face reads as seen. */
  teamSees({ x, z }: Point, isOnBlocker: boolean): boolean {
    const offsets = isOnBlocker ? [0, -this.cellSize, this.cellSize] : [0];
    const { grid } = this.team;
    return offsets.some((offset) => grid.sees(x + offset, z) || grid.sees(x, z + offset));
  }

  /** Each ally goes straight until something is in its way. */
  walk(seconds: number): void {
    const { width, depth } = this.level;
    const stride = WALKING_SPEED * seconds;
    for (const ally of this.allies) {
      const alongX = Math.cos(ally.heading);
      const alongZ = Math.sin(ally.heading);
      const from = new Vector3(ally.x, this.ground.heightAt(ally.x, ally.z) + 0.6, ally.z);
      const to = new Vector3(
        ally.x + alongX * (stride + 0.4),
        from.y,
        ally.z + alongZ * (stride + 0.4),
      );
      const isOnLevel = to.x > 0 && to.z > 0 && to.x < width && to.z < depth;
      if (isOnLevel && this.sight.isClear(from, to)) {
        ally.x += alongX * stride;
        ally.z += alongZ * stride;
        this.vision.move(ally.unit, ally.x, ally.z);
      } else ally.heading += TURN;
    }
  }

  /** Undefined for a terrace. */
  blockerOf(id: number): DrawnSolid | undefined {
    return [...this.ids].find(([, each]) => each === id)?.[0];
  }

  /** The braziers, each of which lights as far as any other in the game, and the enemies' lamps. */
  fires(): (Point & { radius: number })[] {
    const { lights = [], enemies } = this.level;
    const fires = lights.map(({ x, z }) => ({ x, z, radius: BRAZIER.lightRadius }));
    for (const { kind, x, z } of enemies) {
      const radius = enemyRulesOf(kind)?.lampRadius;
      if (radius) fires.push({ x, z, radius });
    }
    return fires;
  }

  /** Whether a fire lights the place, as in the game. Pass `fires` to ask about many places. */
  isByFire(place: Point, fires = this.fires()): boolean {
    return fires.some((light) => {
      if (Math.hypot(light.x - place.x, light.z - place.z) > light.radius) return false;
      const from = this.eyeAt(light);
      return this.sight.isClear(from, { x: place.x, y: from.y, z: place.z });
    });
  }

  /** From how far the eye sees a place. With its lantern shut, that depends on the light there. */
  rangeTo(place: Point, { lanternOpen }: ViewOptions, fires = this.fires()): number {
    return heroSightOf(this.tuning, lanternOpen || this.isByFire(place, fires));
  }

  feetAt({ x, z }: Point): Vector3 {
    return new Vector3(x, this.ground.heightAt(x, z), z);
  }

  eyeAt({ x, z }: Point): Vector3 {
    return new Vector3(x, this.ground.heightAt(x, z) + this.eyeHeight, z);
  }

  private followBlockers(): void {
    const wanted = new Set(this.level.blockers);
    for (const [blocker, id] of this.ids) {
      if (wanted.delete(blocker)) continue;
      this.sight.remove(id);
      this.ids.delete(blocker);
    }
    for (const blocker of wanted)
      this.ids.set(blocker, this.sight.add(this.ground.placed(blocker)));
  }

  private postAllies(): void {
    for (const { unit } of this.allies) this.vision.remove(unit);
    this.allies = this.level.allies.map(({ x, z }, index) => ({
      x,
      z,
      heading: index * TURN,
      unit: this.vision.add(0, x, z, ALLY_RANGE),
    }));
  }
}
