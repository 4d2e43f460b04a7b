// `npm run bench` runs every suite but `online`, which has its own command; `npm run bench sight` runs one.
import { cpus } from 'node:os';

const SUITES = {
  sight: async () => (await import('./sight.js')).benchSight(),
  sloped: async () => (await import('./levels.js')).benchSloped(),
  hills: async () => (await import('./levels.js')).benchHills(),
  meshes: async () => (await import('./levels.js')).benchMeshes(),
  units: async () => (await import('./units.js')).benchUnits(),
  outline: async () => (await import('./outline.js')).benchOutline(),
  senses: async () => (await import('./senses.js')).benchSenses(),
  explored: async () => (await import('./explored.js')).benchExplored(),
  team: async () => (await import('./team.js')).benchTeam(),
  import: async () => (await import('./import.js')).benchImport(),
  descent: async () => (await import('./descent.js')).benchDescent(),
  skirmish: async () => (await import('./skirmish.js')).benchSkirmish(),
  overlay: async () => (await import('./overlay.js')).benchOverlay(),
  frame: async () => (await import('./frame.js')).benchFrame(),
  game: async () => (await import('./game.js')).benchGame(),
  online: async () => (await import('./online/suite.js')).benchOnline(),
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(SUITES, name));
if (unknown) {
  console.error(`There is no suite "${unknown}". Choose from: ${Object.keys(SUITES).join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of asked.length > 0
  ? asked
  : Object.keys(SUITES).filter((suite) => suite !== 'online'))
  await SUITES[name]();
