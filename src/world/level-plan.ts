// The part of a level that a person draws. It is what the lab edits, and what a level file holds.
import type { EnemyKind } from '../content/enemies.js';
import type { Point, Scenery, Solid, Terrace } from './level.js';

/** The shapes that can be moved, turned and resized by their centre. A wall is drawn as a box. */
export type Outline = Point &
  (
    | { shape: 'circle'; radius: number }
    | { shape: 'box'; halfX: number; halfZ: number; angle: number }
  );

export interface SolidTraits extends Pick<Solid, 'minY' | 'maxY' | 'name'> {
  active: boolean;
  /** In play, a lever opens it. */
  gate?: boolean;
  /** The index of the layer of an opened map that it came from. */
  layer?: number;
}

/** A `Solid` that has no `kind` yet. It is also a `Blocker`, so a `SightWorld` takes it as it is. */
export type DrawnSolid = Outline & SolidTraits;

/** `facing` is in radians from +X toward +Z. */
export type DrawnEnemy = Point & { kind: EnemyKind; facing?: number };

/** To make a whole `Level` of it, the lab adds what follows from it: levers, ledges and objectives. */
export interface LevelPlan extends Pick<Scenery, 'name' | 'width' | 'depth'> {
  /** Where the hero starts. */
  eye: Point;
  blockers: DrawnSolid[];
  enemies: DrawnEnemy[];
  allies: Point[];
  terraces: Terrace[];
  /** Each is a brazier in play. `range` is in world units, and `color` is `#rrggbb`. */
  lights?: (Point & { range: number; color: string })[];
}
