import { ExploredMap, SightWorld } from 'duskward/fog';
import { SHOWS_FROM } from '../protocol/knowledge.js';
import type { Level, Point, Scenery } from '../world/level.js';
import { reachableCells } from '../sim/movement/reach.js';
import { decodeBytes, type SavedStage } from '../saves/save-format.js';

/** What the ending tells of a run. */
export interface Tally {
  ticks: number;
  kills: number;
  secrets: number;
  secretsInAll: number;
  /** 0 to 1, of all the ground that can be walked on. */
  explored: number;
}

/** Some ground is always missed in corners, so this share of it counts as all. */
export const ALL_EXPLORED = 0.95;

/** What the card after a stage tells. */
export interface StageTally {
  name: string;
  ticks: number;
  /** Undefined if the stage was begun in a save that did not count them. */
  alarms: number | undefined;
  kills: number;
  /** 0 to 1, of the ground that can be walked on. */
  explored: number;
  marks: { neverSeen: boolean; nobodyHarmed: boolean; allExplored: boolean };
}

/** The middle of each cell of ground that can be walked on. */
export function walkablePlacesOf(scenery: Scenery): Point[] {
  const { grid, isReached } = reachableCells(scenery);
  const places: Point[] = [];
  isReached.forEach((isOpen, cell) => {
    if (!isOpen) return;
    const place = { x: 0, z: 0 };
    grid.centreOf(cell, place);
    places.push(place);
  });
  return places;
}

/** How many of the places have been seen well. */
export const countSeen = (places: Point[], explored: ExploredMap) =>
  places.reduce((seen, { x, z }) => seen + Number(explored.at(x, z) >= SHOWS_FROM.glow), 0);

function groundOf(scenery: Scenery, saved: SavedStage['explored']): { all: number; seen: number } {
  const { width, depth } = scenery;
  const explored = new ExploredMap({ world: new SightWorld(), width, depth });
  if (saved) explored.load(decodeBytes(saved.bytes), saved.columns);
  const places = walkablePlacesOf(scenery);
  return { all: places.length, seen: countSeen(places, explored) };
}

export function stageTallyOf(scenery: Scenery, stage: SavedStage): StageTally {
  const { tick, teams } = stage.snapshot.state;
  const { alarms, kills, blows } = teams[0];
  const { all, seen } = groundOf(scenery, stage.explored);
  const explored = seen / all;
  const marks = {
    neverSeen: alarms === 0,
    nobodyHarmed: blows === 0 && kills === 0,
    allExplored: explored >= ALL_EXPLORED,
  };
  return { name: scenery.name, ticks: tick, alarms, kills, explored, marks };
}

/** `played` holds each stage that was entered, as it stands now. */
export function tallyOf(levels: Level[], played: SavedStage[]): Tally {
  const tally = { ticks: 0, kills: 0, secrets: 0, secretsInAll: 0, explored: 0 };
  let groundInAll = 0;
  for (const { scenery } of levels) {
    const stage = played.find(({ id }) => id === scenery.id);
    const { all, seen } = groundOf(scenery, stage?.explored);
    groundInAll += all;
    tally.explored += seen;
    tally.secretsInAll += scenery.fixtures.filter(({ kind }) => kind === 'relic').length;
    if (!stage) continue;
    const { tick, teams, used } = stage.snapshot.state;
    tally.ticks += tick;
    tally.kills += teams[0].kills;
    tally.secrets += stage.layout.fixtures.filter(
      (name, index) => used[index] && name.startsWith('relic '),
    ).length;
  }
  return { ...tally, explored: tally.explored / groundInAll };
}
