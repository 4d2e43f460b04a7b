import Flatbush from 'flatbush';

/** Distance along a level ray to a solid, or Infinity. */
function hitDistance(solid, origin, directionX, directionZ) {
  const offsetX = solid.x - origin.x;
  const offsetZ = solid.z - origin.z;
  if (solid.radius > 0) {
    const aside = offsetX * directionZ - offsetZ * directionX;
    const halfChordSquared = solid.radius * solid.radius - aside * aside;
    if (halfChordSquared < 0) return Infinity;
    const along = offsetX * directionX + offsetZ * directionZ;
    const halfChord = Math.sqrt(halfChordSquared);
    return along + halfChord < 0 ? Infinity : Math.max(0, along - halfChord);
  }
  const perX = 1 / (directionX * solid.cos + directionZ * solid.sin);
  const perZ = 1 / (directionZ * solid.cos - directionX * solid.sin);
  const middleX = (offsetX * solid.cos + offsetZ * solid.sin) * perX;
  const middleZ = (offsetZ * solid.cos - offsetX * solid.sin) * perZ;
  const spanX = solid.halfX * Math.abs(perX);
  const spanZ = solid.halfZ * Math.abs(perZ);
  const enter = Math.max(0, middleX - spanX, middleZ - spanZ);
  return enter <= Math.min(middleX + spanX, middleZ + spanZ) ? enter : Infinity;
}

/** One R-tree search for each query, then exact shape tests on what it finds. */
export function flatbush(solids, directions) {
  const tree = new Flatbush(solids.length);
  const shapes = solids.map(({ x, y, z, halfY, radius = 0, halfX = 0, halfZ = 0, angle = 0 }) => {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const reachX = radius + halfX * Math.abs(cos) + halfZ * Math.abs(sin);
    const reachZ = radius + halfX * Math.abs(sin) + halfZ * Math.abs(cos);
    tree.add(x - reachX, z - reachZ, x + reachX, z + reachZ);
    return { x, y, z, halfY, radius, halfX, halfZ, cos, sin };
  });
  tree.finish();
  const isAtHeight = (shape, eye) => Math.abs(shape.y - eye.y) <= shape.halfY;

  return {
    fill(eye, radius, out) {
      out.fill(radius);
      const nearby = tree.search(eye.x - radius, eye.z - radius, eye.x + radius, eye.z + radius);
      for (const index of nearby) {
        const shape = shapes[index];
        if (!isAtHeight(shape, eye)) continue;
        for (let ray = 0; ray < out.length; ray++) {
          const distance = hitDistance(shape, eye, directions[ray].x, directions[ray].z);
          if (distance < out[ray]) out[ray] = distance;
        }
      }
    },
    isClear(from, to) {
      const [stepX, stepZ] = [to.x - from.x, to.z - from.z];
      const length = Math.sqrt(stepX * stepX + stepZ * stepZ);
      const [minX, minZ] = [Math.min(from.x, to.x), Math.min(from.z, to.z)];
      for (const index of tree.search(minX, minZ, minX + Math.abs(stepX), minZ + Math.abs(stepZ))) {
        const shape = shapes[index];
        if (!isAtHeight(shape, from)) continue;
        if (hitDistance(shape, from, stepX / length, stepZ / length) < length) return false;
      }
      return true;
    },
  };
}
