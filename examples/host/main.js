// A host with no screen. Each player's message holds only those whom that player sees.
import { SightWorld } from 'duskward/fog';

const RANGE = 14;
const EYE_HEIGHT = 1.18;

const world = new SightWorld();
world.add({ shape: 'wall', x1: 5, z1: -3, x2: 5, z2: 3, thickness: 1, minY: 0, maxY: 3 });

const guard = { id: 'guard', x: 0, y: EYE_HEIGHT, z: 0 };
const thief = { id: 'thief', x: 10, y: EYE_HEIGHT, z: 0 };
const players = [guard, thief];

for (let tick = 0; tick < 3; tick++) {
  thief.z = tick * 4;
  for (const player of players) {
    const others = players.filter((other) => other !== player);
    const sees = others.filter((other) => world.perceive(player, other, RANGE).visible);
    // A real host would send this down the player's socket.
    console.log(JSON.stringify({ tick, to: player.id, sees }));
  }
}
