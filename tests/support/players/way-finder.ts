import FlatQueue from 'flatqueue';

const NEIGHBOURS = [-1, 0, 1]
  .flatMap((across) => [-1, 0, 1].map((down) => [across, down]))
  .filter(([across, down]) => across || down);

/** A* on a walk grid, where each cell has a toll that multiplies the cost of a step onto it. */
export class WayFinder {
  constructor(grid) {
    this.grid = grid;
    [this.costs, this.tolls] = [0, 1].map(() => new Float32Array(grid.closedBy.length));
    this.before = new Int32Array(grid.closedBy.length);
  }

  /** The places on the cheapest way to a goal, or undefined. `estimate` is of the cost that is left. */
  find(from, { isGoal, tollAt, estimate = () => 0, mostCost = Infinity }) {
    const { grid, costs, tolls, before } = this;
    const { columns, closedBy } = grid;
    const start = grid.cellAt(from);
    const open = new FlatQueue();
    const place = {};
    costs.fill(Infinity)[start] = 0;
    tolls.fill(0);
    before[start] = -1;
    open.push(start, 0);
    while (open.length > 0) {
      const cell = open.pop();
      if (isGoal(grid.centreOf(cell, place))) return this.wayBackFrom(cell);
      for (const [across, down] of NEIGHBOURS) {
        const next = cell + across + down * columns;
        const cutsCorner = closedBy[cell + across] || closedBy[cell + down * columns];
        if (closedBy[next] || (cutsCorner && cell !== start)) continue;
        grid.centreOf(next, place);
        tolls[next] ||= tollAt(place);
        const cost = Math.fround(costs[cell] + (across && down ? 0.7 : 0.5) * tolls[next]);
        if (cost >= costs[next] || cost + estimate(place) > mostCost) continue;
        costs[next] = cost;
        before[next] = cell;
        open.push(next, cost + estimate(place));
      }
    }
    return undefined;
  }

  wayBackFrom(last) {
    const way = [];
    for (let cell = last; cell >= 0; cell = this.before[cell])
      way.push(this.grid.centreOf(cell, {}));
    return way.reverse();
  }
}
