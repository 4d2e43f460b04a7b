// Sorts a map's pieces into the candidates for walls, and says which are solid and why.
import { LIMITS } from '../../data/level-format.js';
import { sameName } from '../level-parts.js';
import type { Layer } from './layers.js';
import { isSolid, type Label } from './meaning.js';
import type { Piece } from './piece.js';
import { isAboutOtherThings } from './words.js';

export interface Group extends Label {
  pieces: Piece[];
  /** Why it is solid. Absent if it is not. */
  reason?: string;
}

/** A person has to read the list. */
const MOST_MARKS = 24;
const MOST_OTHERS = 24;
/** In a wall layer, shapes with no label at all stay walls if there are this many for each one that says so. */
const UNLABELLED_MAJORITY = 3;
const SHAPES: Label = { kind: 'property', name: 'Collision shapes' };
const OTHER_MARKS: Label = { kind: 'class', name: 'Other solid things' };
export const GUESS = 'a guess';

export const countOf = (pieces: Piece[]) => pieces.reduce((sum, { count }) => sum + count, 0);
export const hasTiles = ({ fields }: Layer) => fields.type === 'tilelayer';
const keyOf = ({ kind, name }: Label) => `${kind} ${name}`;

/** What makes a piece solid, whatever its layer is. */
function markOf({ meaning, tile, layer }: Piece): Label | undefined {
  const isLayerPassable = layer.meaning.says === 'passable';
  // A layer called "no collision" is where an author puts solid tiles that should not be.
  if (isLayerPassable && hasTiles(layer) && layer.meaning.mark?.kind === 'layer') return undefined;
  if (isSolid(meaning)) return meaning.mark;
  return tile?.shapes.length && !isLayerPassable ? SHAPES : undefined;
}

/** In a layer that is solid, the pieces that are not, because others in it say that they are walls. */
function bystandersIn(layer: Layer, pieces: Piece[]): Piece[] {
  if (layer.meaning.says === 'fixture') return [];
  const walls = pieces.filter(({ meaning }) => meaning.says === 'rule' || meaning.says === 'look');
  const rest = pieces.filter((piece) => !markOf(piece));
  if (walls.length === 0) return [];
  if (hasTiles(layer)) {
    // Tiles that were each marked one by one say more than the name of the layer they are drawn in.
    const flagged = walls.filter(
      ({ meaning }) => meaning.mark?.kind === 'property' && meaning.maxY === undefined,
    );
    return layer.meaning.says === 'look' && countOf(flagged) > countOf(rest) ? rest : [];
  }
  const labelled = rest.filter(({ labels, tile }) => labels.length > 0 || tile);
  return rest.length - labelled.length >= UNLABELLED_MAJORITY * walls.length ? labelled : rest;
}

function reasonFor({ meaning: { mark } }: Layer): string {
  return mark?.kind === 'property'
    ? 'a property of the layer says so'
    : 'the layer’s name or class says so';
}

/** Each piece is in one group, unless it says that it is passable. */
function partition(byLayer: Map<Layer, Piece[]>): Group[] {
  const groups: Group[] = [];
  const byMark = new Map<string, Group>();
  const addMarked = (piece: Piece, mark: Label) => {
    const label = byMark.has(keyOf(mark)) || byMark.size < MOST_MARKS ? mark : OTHER_MARKS;
    let group = byMark.get(keyOf(label));
    if (!group) {
      const reason =
        label === SHAPES
          ? 'their tileset gives them shapes'
          : `their ${label.kind === 'class' ? 'class or name' : 'property'} says so`;
      group = { ...label, pieces: [], reason };
      byMark.set(keyOf(label), group);
      groups.push(group);
    }
    group.pieces.push(piece);
  };
  for (const [layer, all] of byLayer) {
    const pieces = all.filter(({ meaning }) => meaning.says !== 'passable');
    let rest: Piece[];
    if (isSolid(layer.meaning)) {
      rest = bystandersIn(layer, pieces);
      const bystanders = new Set(rest);
      const walls = pieces.filter((piece) => !bystanders.has(piece));
      const reason =
        rest.length > 0
          ? 'these say that they are walls, and the rest of the layer does not'
          : reasonFor(layer);
      groups.push({ kind: 'layer', name: layer.path, pieces: walls, reason });
    } else {
      rest = pieces.filter((piece) => !markOf(piece));
      for (const piece of pieces) {
        const mark = markOf(piece);
        if (mark) addMarked(piece, mark);
      }
    }
    groups.push({
      kind: 'layer',
      name: rest.length < pieces.length ? `${layer.path} (the rest)` : layer.path,
      pieces: rest,
    });
  }
  return groups.filter(({ pieces }) => pieces.length > 0);
}

export const isGate = ({ meaning, layer }: Piece) =>
  meaning.isGate ?? layer.meaning.isGate ?? false;

/** Where the map names no wall at all, drawn shapes are the best guess. */
function guessWalls(groups: Group[]): void {
  if (groups.some(({ reason, pieces }) => reason && !pieces.every(isGate))) return;
  for (const group of groups) {
    const [{ layer }] = group.pieces;
    const couldBeWalls = !hasTiles(layer) && !layer.meaning.says && !isAboutOtherThings(layer.path);
    if (couldBeWalls) group.reason ??= GUESS;
  }
}

/** The classes and properties that only a person can judge. They overlap the layers. */
function groupsByLabel(pieces: Piece[], parts: Group[]): Group[] {
  const byLabel = new Map<string, Group>();
  for (const piece of pieces) {
    for (const label of piece.labels) {
      const group = byLabel.get(keyOf(label)) ?? { kind: label.kind, name: label.name, pieces: [] };
      byLabel.set(keyOf(label), group);
      if (group.pieces.at(-1) !== piece) group.pieces.push(piece);
    }
  }
  const partOf = new Map<Piece, Group>();
  for (const part of parts) for (const piece of part.pieces) partOf.set(piece, part);
  const addsNothing = ({ pieces: own }: Group) => {
    const part = partOf.get(own[0]);
    const isOnePart =
      part?.pieces.length === own.length && own.every((piece) => partOf.get(piece) === part);
    const isSettled = (piece: Piece) => (partOf.get(piece)?.reason ?? GUESS) !== GUESS;
    // A tile's label is worth listing even so, since only it says what the layer's tiles are.
    return (isOnePart && !hasTiles(own[0].layer)) || own.every(isSettled);
  };
  return [...byLabel.values()]
    .filter((group) => !addsNothing(group))
    .map((group) => ({ group, count: countOf(group.pieces) }))
    .sort((first, second) => second.count - first.count)
    .slice(0, MOST_OTHERS)
    .map(({ group }) => group);
}

function makeNamesUnique(groups: Group[]): void {
  const taken = new Set<string>();
  // A layer keeps its name when a class has the same.
  const layersFirst = groups.toSorted(
    (first, second) => Number(second.kind === 'layer') - Number(first.kind === 'layer'),
  );
  for (const group of layersFirst) {
    const { name, kind } = group;
    if (kind !== 'layer' && taken.has(name)) group.name = `${name} (${kind})`;
    for (let copy = 2; taken.has(group.name); copy++) group.name = `${name} (${copy})`;
    taken.add(group.name);
  }
}

/** The candidates, with those solid that the map itself marks. */
export function groupsOf(byLayer: Map<Layer, Piece[]>): Group[] {
  const parts = partition(byLayer);
  guessWalls(parts);
  const groups = [...parts, ...groupsByLabel([...byLayer.values()].flat(), parts)];
  makeNamesUnique(groups);
  return groups;
}

/** For a name that is not in the list, such as that of a group or of a rare class. */
function groupNamed(name: string, byLayer: Map<Layer, Piece[]>): Group | undefined {
  const group: Group = { kind: 'layer', name: name.slice(0, LIMITS.name), pieces: [] };
  const isNamed = (label: Label) => sameName(label.name, name);
  for (const [layer, pieces] of byLayer) {
    const ofLayer = layer.labels.find(isNamed);
    for (const piece of pieces) {
      const inherited = piece.meaning.says === 'passable' ? undefined : ofLayer;
      const label = piece.labels.find(isNamed) ?? inherited;
      if (!label && !(piece.name && sameName(piece.name, name))) continue;
      group.kind = label?.kind ?? 'class';
      group.pieces.push(piece);
    }
  }
  return group.pieces.length > 0 ? group : undefined;
}

/** Makes solid just the named groups, and returns the names that match nothing. */
export function chooseSolid(
  groups: Group[],
  names: readonly string[],
  byLayer: Map<Layer, Piece[]>,
): string[] {
  for (const group of groups) group.reason = undefined;
  const unknown: string[] = [];
  for (const name of names) {
    const listed =
      groups.find((each) => each.name === name) ?? groups.find((each) => sameName(each.name, name));
    const group = listed ?? groupNamed(name, byLayer);
    if (!group) unknown.push(name);
    else group.reason = 'named in the option solid';
    if (group && !listed) groups.push(group);
  }
  const taken = new Set<Piece>();
  for (const group of groups.filter(({ reason }) => reason)) {
    group.pieces = group.pieces.filter((piece) => !taken.has(piece));
    for (const piece of group.pieces) taken.add(piece);
  }
  return unknown;
}
