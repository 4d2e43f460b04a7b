import { ExploredMap, SightWorld, TeamGrid, type CellMessage } from 'duskward/fog';
import { footprintOf } from '../world/footprint.js';
import type { Knowledge, Sighting } from '../protocol/knowledge.js';
import { KnownWalls } from '../world/known-walls.js';
import { standsAtFirst, type Point, type Scenery } from '../world/level.js';
import { type ActorView, NO_ACTOR, type PlayerView } from '../protocol/player-view.js';
import { statOf } from '../content/items.js';
import { heroSightOf, LOOK_REACH } from '../content/stealth.js';
import type { Tuning } from '../content/tuning.js';

const TICKS_BETWEEN_LOOKS = 4;
/** World units round what was built or worked that a rebuilt map shows. */
const REBUILT = { clear: 2, outer: 4 };
/** A marker on ground that stays in sight has said all it can after this long. */
const WATCHED_MARKER_TICKS = 240;

/** Explores a stage, and notes where enemies were last seen. It reads only PlayerViews. */
export class Memory implements Knowledge {
  readonly explored: ExploredMap;
  readonly team: TeamGrid;
  readonly sightings: Sighting[] = [];
  private readonly walls: KnownWalls;
  private readonly eye = { x: 0, y: 0, z: 0 };
  /** How far the hero sees now. */
  private range = 0;

  constructor(
    private readonly scenery: Scenery,
    private readonly tuning: Readonly<Tuning>,
  ) {
    // The blockers as the player last saw them. With the true ones, the explored map would give away
    // a gate that opened out of sight, and an online client does not have them.
    const world = new SightWorld();
    this.walls = new KnownWalls(world, scenery);
    this.explored = new ExploredMap({ world, width: scenery.width, depth: scenery.depth });
    this.team = new TeamGrid(this.walls.ground.teamGrid(tuning.eyeHeight));
    if (scenery.openAir) this.explored.revealArea(scenery.openAir);
  }

  /** For a save with no fog data: the player has been wherever they built or worked. */
  rebuild(view: PlayerView): void {
    const { solids, fixtures } = this.scenery;
    const changed = solids.filter(
      (solid, index) => solid.blows && view.standing[index] !== standsAtFirst(solid),
    );
    const worked = fixtures.filter((_, index) => view.used[index]);
    for (const { x, z } of [...changed.map(footprintOf), ...worked]) {
      this.explored.reveal(x, z, REBUILT.clear, REBUILT.outer);
    }
  }

  /** Call after every tick, and with `looksAtOnce` after a load or a leap. */
  follow(view: PlayerView, looksAtOnce = false): void {
    const { eye, walls, tuning } = this;
    if (walls.world.padding !== tuning.padding) walls.world.padding = tuning.padding;
    walls.follow(view);
    this.takeCells(view.teamCells);
    Object.assign(eye, { x: view.hero.x, y: view.hero.y + tuning.eyeHeight, z: view.hero.z });
    const darkSight = statOf(view.supplies, 'darkSight');
    this.range = heroSightOf(tuning, view.hero.lanternOpen, darkSight);
    if (looksAtOnce || view.tick % TICKS_BETWEEN_LOOKS === 0)
      this.explored.look(
        eye,
        view.hero.lanternOpen ? LOOK_REACH.open : LOOK_REACH.shut * darkSight,
      );
    for (const enemy of view.enemies) this.note(enemy, view.tick);
    for (const sighting of this.sightings) this.review(sighting, view.tick);
  }

  takeCells(cells: CellMessage | undefined): void {
    if (!cells) return;
    this.team.decode(cells.bytes, cells.length);
    if (this.team.changedCount > 0) this.explored.revealSeen(this.team);
  }

  /** From the hero's eye, past the walls as they are known. */
  hasLineTo(place: Point): boolean {
    return this.lookAt(place).lineOfSightClear;
  }

  private lookAt({ x, z }: Point) {
    const { eye, walls, range } = this;
    return walls.world.perceive(eye, { x, y: eye.y, z }, range);
  }

  private sightingOf(id: number): Sighting | undefined {
    return this.sightings.find((sighting) => sighting.id === id);
  }

  private note(enemy: ActorView, tick: number): void {
    let sighting = this.sightingOf(enemy.id) ?? this.sightingOf(NO_ACTOR);
    if (!sighting) {
      sighting = { id: NO_ACTOR, x: 0, z: 0, tick, wasHidden: false };
      this.sightings.push(sighting);
    }
    sighting.id = enemy.health > 0 ? enemy.id : NO_ACTOR;
    sighting.x = enemy.x;
    sighting.z = enemy.z;
    sighting.tick = tick;
    sighting.wasHidden = false;
  }

  /** A marker stays put, whatever its enemy does, until its place is seen to be empty. */
  private review(sighting: Sighting, tick: number): void {
    if (sighting.id === NO_ACTOR || sighting.tick === tick) return;
    const isInSight = this.lookAt(sighting).visible;
    if (!isInSight && !this.team.sees(Math.floor(sighting.x), Math.floor(sighting.z)))
      sighting.wasHidden = true;
    else if (sighting.wasHidden || tick - sighting.tick > WATCHED_MARKER_TICKS)
      sighting.id = NO_ACTOR;
  }
}
