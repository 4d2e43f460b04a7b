import { TeamVision, type TeamViewer } from 'duskward/fog';
import { SOLDIERS, TOWER_SIGHT, WARD } from '../../content/allies.js';
import { LANTERN } from '../../content/stealth.js';
import { fieldOf, type Level, type Point } from '../../world/level.js';
import type { Mode } from '../modes/mode.js';
import type { Tuning } from '../../content/tuning.js';
import { distanceBetween, isGone } from '../movement/body.js';
import type { Body, State } from '../core/state.js';
import type { Terrain } from '../movement/terrain.js';

/** Where a unit that gives no sight is kept. */
const OFF_MAP = -1;
/** World units. Sight goes by cells, and either end may borrow a neighbour, so it can reach this far past its range. */
const CELL_SLACK = 5;

/** Keeps each team's heroes, soldiers, wards and towers in a TeamVision. It follows from the state. */
export class TeamSight {
  readonly vision: TeamVision;
  /** For each seat, what its team sees without it. */
  readonly viewers: TeamViewer[];
  /** For each seat, whether it has been sent a snapshot. */
  readonly hasSnapshot: boolean[];
  private readonly eyeHeight: number;
  private readonly heroRange: number;
  private readonly maxRange: number;
  /** A hero with nobody to share with has no unit. */
  private readonly heroUnits: (number | undefined)[];
  private readonly soldierUnits: number[];
  private readonly wardUnits: number[];
  /** For each tower, a unit of each team. */
  private readonly towerUnits: number[][];
  private readonly towers: Point[];
  /** Where each unit was last put, in the order of `follow`. Most stand still, or are off the map. */
  private readonly places: number[] = [];
  private nextPlace = 0;
  private isAnyoneLooking = false;

  constructor(
    { scenery }: Level,
    { longestTeamSight: maxRange }: Mode,
    terrain: Terrain,
    private readonly state: State,
    tuning: Readonly<Tuning>,
  ) {
    this.eyeHeight = tuning.eyeHeight;
    this.heroRange = tuning.playerVisionRadius;
    this.maxRange = maxRange;
    const vision = new TeamVision({
      world: terrain.sight,
      ...terrain.ground.teamGrid(this.eyeHeight),
      maxRange,
    });
    const add = (team: number, range: number) =>
      vision.add(team, OFF_MAP, OFF_MAP, Math.min(range, maxRange));
    const { heroes, soldiers } = state;
    const hasCompany = ({ id, team }: Body) =>
      heroes.some(({ body }) => body.team === team && body.id !== id);
    this.vision = vision;
    this.heroUnits = heroes.map(({ body }) =>
      hasCompany(body) ? add(body.team, this.heroRange) : undefined,
    );
    this.soldierUnits = soldiers.map(({ body, kind }) => add(body.team, SOLDIERS[kind].sight));
    this.wardUnits = heroes.flatMap(({ wards }) =>
      wards.map(({ body }) => add(body.team, WARD.sight)),
    );
    this.towers = fieldOf(scenery).towers;
    this.towerUnits = this.towers.map(() => state.teams.map((_, team) => add(team, TOWER_SIGHT)));
    this.viewers = heroes.map(({ body }, seat) => vision.viewer(body.team, this.heroUnits[seat]));
    this.hasSnapshot = heroes.map(() => false);
  }

  /** If not, it has to be made again. */
  fits(tuning: Readonly<Tuning>): boolean {
    return tuning.eyeHeight === this.eyeHeight && tuning.playerVisionRadius === this.heroRange;
  }

  /** Call after all movement, and after any change to a blocker. */
  follow(): void {
    const { heroes, soldiers, towers } = this.state;
    this.isAnyoneLooking = towers.length > 0;
    this.nextPlace = 0;
    for (const { body, wards, isLanternShut } of heroes) {
      const unit = this.heroUnits[body.index];
      const range = Math.min(this.heroRange, isLanternShut ? LANTERN.shutSight : this.maxRange);
      if (unit !== undefined) this.vision.setRange(unit, range);
      // A fallen hero's lantern burns on where it lies.
      if (unit !== undefined) this.place(unit, body, true);
      for (const ward of wards)
        this.place(this.wardUnits[ward.body.index], ward.body, !isGone(ward.body));
    }
    for (const { body, isCaptive } of soldiers) {
      this.place(this.soldierUnits[body.index], body, !isCaptive && !isGone(body));
    }
    this.towers.forEach((tower, index) => {
      this.towerUnits[index].forEach((unit, team) =>
        this.place(unit, tower, towers[index].owner === team),
      );
    });
    this.vision.update();
  }

  /** Whether the seat's team sees the place without that seat's own share. */
  sees(seat: number, place: Point): boolean {
    if (!this.isAnyoneLooking) return false;
    const { team } = this.state.heroes[seat].body;
    return this.vision.sees(team, place.x, place.z, this.heroUnits[seat]);
  }

  /** `sees`, for all of a team's seats at once: a bit for each. Call it right after `follow`. */
  seatsSeeing(team: number, place: Point): number {
    if (!this.isAnyoneLooking || !this.vision.sees(team, place.x, place.z)) return 0;
    let seats = 0;
    for (const { body } of this.state.heroes) {
      if (body.team !== team) continue;
      // Only a hero who is near can be the only one to see it.
      const isFar = distanceBetween(body, place) > this.heroRange + CELL_SLACK;
      if (isFar || this.sees(body.index, place)) seats |= 1 << body.index;
    }
    return seats;
  }

  private place(unit: number, place: Point, isLooking: boolean): void {
    const { places, nextPlace: at } = this;
    const x = isLooking ? place.x : OFF_MAP;
    this.nextPlace += 2;
    this.isAnyoneLooking ||= isLooking;
    if (x === places[at] && place.z === places[at + 1]) return;
    places[at] = x;
    places[at + 1] = place.z;
    this.vision.move(unit, x, place.z);
  }
}
