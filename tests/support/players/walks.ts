import { GATEHOUSE } from '../../../src/content/stages/gatehouse.js';
import { at, NORTH } from '../../../src/content/stages/masonry.js';
import { moveActor } from '../../../src/sim/movement/body.js';
import { travel } from '../../../src/sim/enemies/enemy-steering.js';
import { setStanding } from '../../../src/sim/core/solids.js';
import { Arena, husk } from '../arena.js';
import { seededRange } from '../../../src/lab/scenes/seeded.js';

/** Rooms of stage 1, as [minX, minZ, maxX, maxZ]. */
const ROOMS = [
  [4.5, 34.5, 37.5, 60.5],
  [32.5, 62.5, 75.5, 81.5],
  [39.5, 43.5, 75.5, 54.5],
  [56.5, 16.5, 75.5, 34.5],
  [39.5, 16.5, 54.5, 41.5],
  [4.5, 6.5, 37.5, 32.5],
];

/** Sends a husk between seeded places in stage 1. Returns the walks that it did not finish. */
export function failedWalks(count, seed) {
  const between = seededRange(seed);
  const { world, enemy } = new Arena({ level: { ...GATEHOUSE, enemies: [husk(20, 70, NORTH)] } });
  const { terrain } = world;
  GATEHOUSE.scenery.solids.forEach(({ group }, index) => group && setStanding(world, index, false));
  const openPlace = (room) => {
    const place = at(between(room[0], room[2]), between(room[1], room[3]));
    const cell = terrain.walkGrid.cellAt(place);
    const isOpen = terrain.walkGrid.closedBy[cell] === 0;
    return isOpen ? terrain.walkGrid.centreOf(cell, place) : openPlace(room);
  };

  return Array.from({ length: count }, (_, walk) => {
    const room = ROOMS[walk % ROOMS.length];
    const [from, to] = [openPlace(room), openPlace(room)];
    Object.assign(enemy.body, from);
    enemy.replanTicks = 0;
    for (let tick = 0; tick < 1500 && !travel(world, enemy, to, 'run'); tick++) {
      moveActor(enemy.body, terrain);
      enemy.body.velocityX = enemy.body.velocityZ = 0;
    }
    return { from, to, ended: at(enemy.body.x, enemy.body.z) };
  }).filter(({ to, ended }) => Math.hypot(to.x - ended.x, to.z - ended.z) > 0.5);
}
