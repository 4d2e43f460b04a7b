// The candidates for walls, with their blockers, and the notes that explain them.
import { counted, FileError } from '../../data/json-text.js';
import { LIMITS } from '../../data/level-format.js';
import { quote } from '../../data/quote.js';
import { GroundMask } from '../geometry/ground-mask.js';
import { blockerOf } from '../geometry/outlines.js';
import { HOW_TO_CHOOSE, listed, notesOnNoWalls, notesOnUnknown } from '../level-parts.js';
import type { MapBlocker, MapBlockerTraits, MapCandidate, MapLevel } from '../types.js';
import {
  chooseSolid,
  countOf,
  groupsOf,
  GUESS,
  hasTiles,
  isGate,
  type Group,
} from './candidates.js';
import type { Layer } from './layers.js';
import { traitsOf } from './meaning.js';
import type { Piece } from './piece.js';
import type { Survey } from './survey.js';

/** Shapes that may be placed before they are merged, for the solid candidates and again for the rest. */
const MOST_PLACED = 4_000_000;
/** A layer of walls is only their picture if the map's collisions cover this share of it. */
const COVERED_SHARE = 0.6;

function fitsLevel(blocker: MapBlocker): boolean {
  const { x, z } = blocker;
  const size = blocker.shape === 'circle' ? blocker.radius : Math.max(blocker.halfX, blocker.halfZ);
  return size <= LIMITS.side && Math.min(x, z) >= -LIMITS.side && Math.max(x, z) <= 2 * LIMITS.side;
}

class TooManyBlockers extends FileError {}

/** Makes the blockers of groups, up to a number in all. */
class BlockerMaker {
  private placesLeft = MOST_PLACED;

  constructor(
    private readonly survey: Survey,
    public blockersLeft: number,
  ) {}

  /** Undefined if there would be too many. */
  make({ pieces, name }: Group): MapBlocker[] | undefined {
    const { tileLayers, shift, leftOut } = this.survey;
    const places = pieces.reduce((sum, { count, outlines }) => sum + count * outlines.length, 0);
    if (places > this.placesLeft) return undefined;
    this.placesLeft -= places;
    const most = Math.min(this.blockersLeft, LIMITS.blockers);
    if (most < pieces.length && pieces.filter(({ layer }) => !hasTiles(layer)).length > most)
      return undefined;
    let blockers: MapBlocker[] = [];
    const tiles = new Map<Layer, Map<Piece, MapBlockerTraits>>();
    for (const piece of pieces) {
      const { layer, meaning, outlines } = piece;
      const traits = traitsOf({ ...layer.meaning, ...meaning }, leftOut);
      traits.name = piece.name ?? layer.path;
      if (hasTiles(layer)) tiles.set(layer, (tiles.get(layer) ?? new Map()).set(piece, traits));
      else for (const outline of outlines) blockers.push(blockerOf(outline, shift, traits));
      if (blockers.length > most) return undefined;
    }
    for (const [layer, chosen] of tiles) {
      const merged = tileLayers.get(layer)?.blockers(chosen, shift, most - blockers.length);
      if (!merged) return undefined;
      for (const blocker of merged) blockers.push(blocker);
    }
    if (!blockers.every(fitsLevel)) leftOut.add('farOff', name);
    blockers = blockers.filter(fitsLevel);
    this.blockersLeft -= blockers.length;
    return blockers;
  }

  /** Throws if there would be too many. */
  makeSolid(group: Group): MapBlocker[] {
    const blockers = this.make(group);
    if (blockers) return blockers;
    throw new TooManyBlockers(
      `With ${quote(group.name)}, the map has more than the limit of ${counted(LIMITS.blockers)} blockers. Split the map.`,
    );
  }
}

const isPictureOfWalls = ({ kind, pieces: [{ layer }] }: Group) =>
  kind === 'layer' && hasTiles(layer) && layer.meaning.says === 'look';

function isCollision({ kind, pieces }: Group): boolean {
  const [{ layer }] = pieces;
  if (pieces.every(isGate)) return false;
  return !hasTiles(layer) || kind !== 'layer' || layer.meaning.says === 'rule';
}

/** Where an author has drawn collisions over a layer of walls, the parts left bare are meant to be passable. */
function coveredBy(collisions: MapBlocker[], walls: Group[], survey: Survey): Group[] {
  if (collisions.length === 0 || walls.length === 0) return [];
  const mask = new GroundMask(survey.width, survey.depth);
  for (const blocker of collisions)
    if (blocker.active && !blocker.gate && blocker.minY === 0 && blocker.maxY >= 3)
      mask.cover(blocker);
  return walls.filter(({ pieces }) => {
    const tiles = survey.tileLayers.get(pieces[0].layer);
    const own = new Set(pieces);
    const isOwn = tiles?.pieces.map((piece) => own.has(piece)) ?? [];
    let covered = 0;
    tiles?.forEachMiddle(survey.shift, (piece, x, z) => {
      if (isOwn[piece] && mask.marks[mask.indexAt(x, z)] === 1) covered++;
    });
    return covered >= COVERED_SHARE * countOf(pieces);
  });
}

/** As "12 tiles and 1 object". */
function amountOf(pieces: Piece[]): string {
  const tiles = countOf(pieces.filter(({ layer }) => hasTiles(layer)));
  const amounts = Object.entries({ tile: tiles, object: countOf(pieces) - tiles })
    .filter(([, count]) => count > 0)
    .map(([what, count]) => `${counted(count)} ${what}${count === 1 ? '' : 's'}`);
  return amounts.join(' and ') || 'nothing more';
}

function notesOn(groups: Group[], covered: Group[], blockers: MapBlocker[]): string[] {
  const notes = notesOnNoWalls(blockers);
  const solid = groups.filter(({ reason }) => reason);
  if (notes.length === 0 && solid.some(({ reason }) => reason === GUESS))
    notes.push(
      `The map does not say which layers are walls, so its drawn shapes were taken. ${HOW_TO_CHOOSE}`,
    );
  const phrases = solid.map(({ name, pieces, reason }) => {
    const doors = pieces.length > 0 && pieces.every(isGate) ? ' as doors' : '';
    return `${quote(name)}${doors} (${amountOf(pieces)}: ${reason})`;
  });
  if (phrases.length > 0) notes.push(`Taken as solid: ${listed(phrases)}.`);
  const names = listed(covered.map(({ name }) => quote(name)));
  if (names)
    notes.push(
      `Taken as only the look of the walls, since the map's collisions are drawn over it: ${names}.`,
    );
  return notes;
}

type Walls = Pick<MapLevel, 'blockers' | 'candidates' | 'notes'>;

function makeWalls(survey: Survey, solid?: readonly string[]): Walls {
  const groups = groupsOf(survey.pieces);
  const unknown = solid ? chooseSolid(groups, solid, survey.pieces) : [];
  const made = new Map<Group, MapBlocker[] | undefined>();
  const solidMaker = new BlockerMaker(survey, LIMITS.blockers);
  const marked = solid ? [] : groups.filter(({ reason }) => reason);
  for (const group of marked.filter(isCollision)) made.set(group, solidMaker.makeSolid(group));
  const collisions = [...made.values()].flatMap((blockers) => blockers ?? []);
  const covered = coveredBy(collisions, marked.filter(isPictureOfWalls), survey);
  for (const group of covered) group.reason = undefined;
  for (const group of groups)
    if (group.reason && !made.has(group)) made.set(group, solidMaker.makeSolid(group));

  // Any of the solid ones may be unticked later, and the level must still save.
  const spareMaker = new BlockerMaker(
    survey,
    LIMITS.spareBlockers - LIMITS.blockers + solidMaker.blockersLeft,
  );
  const candidates: MapCandidate[] = [];
  for (const group of groups) {
    const { name, kind, pieces, reason } = group;
    const blockers = made.get(group) ?? spareMaker.make(group);
    if (!blockers) {
      survey.leftOut.add('candidate', name);
      continue;
    }
    for (const blocker of blockers) blocker.layer = candidates.length;
    candidates.push({
      name,
      kind,
      count: countOf(pieces),
      isSolid: reason !== undefined,
      blockers,
    });
  }
  const blockers = candidates.flatMap((each) => (each.isSolid ? each.blockers : []));
  const notes = [...notesOnUnknown(unknown, candidates), ...notesOn(groups, covered, blockers)];
  return { blockers, candidates, notes };
}

/** A forest of tiles with fine collision shapes still opens, with each of them as its whole cell. */
export function wallsOf(survey: Survey, solid?: readonly string[]): Walls {
  try {
    return makeWalls(survey, solid);
  } catch (error) {
    const tiles = [...survey.tileLayers.values()].flatMap(({ pieces }) => pieces);
    const shaped = tiles.filter(({ tile }) => tile?.shapes.length);
    if (!(error instanceof TooManyBlockers) || shaped.length === 0) throw error;
    for (const piece of shaped) {
      piece.outlines = survey.grid.cell;
      survey.leftOut.add('shapes', piece.layer.path);
    }
    return makeWalls(survey, solid);
  }
}
