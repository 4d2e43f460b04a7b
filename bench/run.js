// `npm run bench` runs every suite; `npm run bench -- sight` runs one.
import { cpus } from 'node:os';

const SUITES = {
  sight: async () => (await import('./sight.js')).benchSight(),
  explored: async () => (await import('./explored.js')).benchExplored(),
  team: async () => (await import('./team.js')).benchTeam(),
  import: async () => (await import('./import.js')).benchImport(),
  skirmish: async () => (await import('./skirmish.js')).benchSkirmish(),
  overlay: async () => (await import('./overlay.js')).benchOverlay(),
  frame: async () => (await import('./frame.js')).benchFrame(),
  game: async () => (await import('./game.js')).benchGame(),
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(SUITES, name));
if (unknown) {
  console.error(`There is no suite "${unknown}". Choose from: ${Object.keys(SUITES).join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of asked.length > 0 ? asked : Object.keys(SUITES)) await SUITES[name]();
