import { BoundingSphere, GameEntity, MemorySystem, OBB, Vector3, Vision } from 'yuka';

/** An obstacle with Yuka's cheapest exact test for a level line, in place of the usual mesh. */
class Obstacle {
  constructor({ x, z, radius, halfX, halfZ, angle }, eyeHeight) {
    const centre = new Vector3(x, eyeHeight, z);
    this.sphere = new BoundingSphere(centre, radius ?? Math.hypot(halfX, halfZ));
    this.box = radius ? null : new OBB(centre, new Vector3(halfX, 1, halfZ));
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    this.box?.rotation.set(cos, 0, -sin, 0, 1, 0, sin, 0, cos);
  }

  lineOfSightTest(ray, point) {
    if (!this.box) return ray.intersectBoundingSphere(this.sphere, point);
    return ray.intersectsBoundingSphere(this.sphere) ? ray.intersectOBB(this.box, point) : null;
  }
}

/** Each guard is given only the obstacles that are in its range, nearest first. */
function guardOf({ x, y, z, range, fieldOfView, memorySeconds }, obstacles) {
  const entity = new GameEntity();
  entity.position.set(x, y, z);
  const gapTo = ({ sphere }) => sphere.center.distanceTo(entity.position) - sphere.radius;
  const vision = Object.assign(new Vision(entity), { range, fieldOfView });
  vision.obstacles = obstacles
    .filter((obstacle) => gapTo(obstacle) <= range)
    .sort((first, second) => gapTo(first) - gapTo(second));
  const memory = Object.assign(new MemorySystem(entity), { memorySpan: memorySeconds });
  return { entity, vision, memory };
}

/**
 * Sight and memory on Yuka, for watchers that stay where they are. Its examples ask `visible` about
 * every target. Here a plain test of distance comes first, which is over twice as fast.
 */
export function yuka({ solids, watchers, targets }) {
  const [{ y: eyeHeight }] = watchers;
  const obstacles = solids
    .filter(({ y, halfY }) => Math.abs(y - eyeHeight) <= halfY)
    .map((solid) => new Obstacle(solid, eyeHeight));
  const guards = watchers.map((watcher) => guardOf(watcher, obstacles));
  const places = targets.map(() => new Vector3());
  let now = 0;

  function look({ entity, vision, memory }) {
    const rangeSquared = vision.range ** 2;
    for (let at = 0; at < places.length; at++) {
      const place = places[at];
      if (entity.position.squaredDistanceTo(place) > rangeSquared) continue;
      if (!vision.visible(place)) continue;
      if (!memory.hasRecord(targets[at])) memory.createRecord(targets[at]);
      const record = memory.getRecord(targets[at]);
      if (!record.visible) record.timeBecameVisible = now;
      record.timeLastSensed = now;
      record.lastSensedPosition.copy(place);
    }
    for (let at = memory.records.length - 1; at >= 0; at--) {
      const record = memory.records[at];
      record.visible = record.timeLastSensed === now;
      if (now - record.timeLastSensed >= memory.memorySpan) memory.deleteRecord(record.entity);
    }
  }

  return {
    /** Copies the scene into Yuka's own objects. A game on Yuka would not need to. */
    follow() {
      targets.forEach((target, at) => places[at].copy(target));
      watchers.forEach(({ facing }, at) => {
        guards[at].entity.rotation.fromEuler(0, Math.PI / 2 - facing, 0);
      });
    },
    tick(seconds) {
      now += seconds;
      for (let at = 0; at < guards.length; at++) look(guards[at]);
    },
    seenBy: (at) =>
      guards[at].memory.records.filter(({ visible }) => visible).map(({ entity }) => entity.id),
  };
}
