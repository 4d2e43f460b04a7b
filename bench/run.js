// `npm run bench` runs every suite but `online`, which has its own command; `npm run bench sight` runs one.
import { spawnSync } from 'node:child_process';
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

if (asked.length === 1) {
  console.log(`\n${asked[0]}, on Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
  await SUITES[asked[0]]();
} else {
  // Each suite has a process of its own, so that its figures do not depend on those before it.
  const usual = Object.keys(SUITES).filter((suite) => suite !== 'online');
  for (const suite of asked.length > 0 ? asked : usual) {
    const command = [...process.execArgv, process.argv[1], suite];
    if (spawnSync(process.execPath, command, { stdio: 'inherit' }).status !== 0)
      process.exitCode = 1;
  }
}
