import { Shapes, type Triple } from '../../shapes.js';

/** A piece of scenery with a part that moves. */
export interface Model {
  fixed?: Shapes;
  moving: Shapes;
  /** Moves with it, and is warm through the lens. */
  warm?: Shapes;
  hinge: Triple;
  /** Open, it is wholly under the floor, and is not drawn. */
  vanishes?: boolean;
  /** How the moving part ends up: turned about X or Z in radians, or lowered in world units. */
  motion: { turnX?: number; turnZ?: number; sink?: number };
}
