// Writes the level format, which docs/levels.md describes. `readMap` reads it.
import type { MapCandidate } from 'duskward/maps';
import { LEVEL_FORMAT } from '../../data/level-format.js';
import type { DrawnSolid, LevelPlan } from '../../world/level-plan.js';
import type { MapLayer } from './draft.js';

type SavedLayer = MapLayer & Partial<Pick<MapCandidate, 'kind' | 'count'>>;

const withoutLayer = (blocker: DrawnSolid) => ({ ...blocker, layer: undefined });

/** One line for each thing, so that a level reads and compares well. */
function listText(rows: string[], indent: string): string {
  return `[${rows.map((row) => `\n${indent}  ${row}`).join(',')}\n${indent}]`;
}

const rowsOf = (items: object[]) => items.map((item) => JSON.stringify(item));

/** A ticked layer's blockers are written with the level's, since they may have been edited. */
function layerText({ name, kind, count, isTicked, blockers }: SavedLayer): string {
  const head = JSON.stringify({ name, kind, count, solid: isTicked });
  if (isTicked) return head;
  return `${head.slice(0, -1)},"blockers":${listText(rowsOf(blockers.map(withoutLayer)), '    ')}}`;
}

/** It writes version 1, which every release opens, unless the level needs more. */
export function writeLevel(level: LevelPlan, layers: SavedLayer[] = []): string {
  const { name, width, depth, eye, enemies, allies, terraces, lights = [] } = level;
  const blockers = level.blockers.map((blocker) =>
    layers[blocker.layer ?? -1]?.isTicked ? blocker : withoutLayer(blocker),
  );
  const hasFacing = enemies.some(({ facing }) => facing !== undefined);
  const version = hasFacing || lights.length + layers.length > 0 ? 2 : 1;
  const head = { format: LEVEL_FORMAT, version, name, width, depth, eye };
  const lists = {
    blockers: rowsOf(blockers),
    enemies: rowsOf(enemies),
    allies: rowsOf(allies),
    terraces: rowsOf(terraces),
    ...(version === 2 && { lights: rowsOf(lights), layers: layers.map(layerText) }),
  };
  const lines = [
    ...Object.entries(head).map(([field, value]) => `  "${field}": ${JSON.stringify(value)}`),
    ...Object.entries(lists).map(([field, rows]) => `  "${field}": ${listText(rows, '  ')}`),
  ];
  return `{\n${lines.join(',\n')}\n}\n`;
}
