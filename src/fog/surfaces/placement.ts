/** Where a surface's own space lies in the world: it is turned about Y, and then moved. */
export interface Placement {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly cos: number;
  readonly sin: number;
}
