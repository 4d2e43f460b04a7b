// Where a frame's script time goes in each stage, by a CPU profile of the bot's whole run.
import { loadCommands, recordStages, withBuiltGame } from './built-game.js';
import { rounded } from './measure.js';

/** Microseconds in the simulation, in the view, and in the fog library under either. */
function split({ nodes, samples, timeDeltas }) {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const mark = (node, side, isFog) => {
    const { url } = node.callFrame;
    node.side = url.includes('/simulation-')
      ? 'simulation'
      : (side ?? (url.includes('/assets/') ? 'view' : undefined));
    node.isFog = isFog || url.includes('/fog-');
    for (const id of node.children ?? []) mark(byId.get(id), node.side, node.isFog);
  };
  mark(nodes[0], undefined, false);
  const spent = { simulation: 0, view: 0, simulationFog: 0, viewFog: 0 };
  samples.forEach((id, index) => {
    const { side, isFog } = byId.get(id);
    if (side) spent[side] += timeDeltas[index];
    if (side && isFog) spent[`${side}Fog`] += timeDeltas[index];
  });
  return spent;
}

export async function benchFrame() {
  const stages = await recordStages();
  const rows = {};
  await withBuiltGame(async (page, address) => {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Profiler.enable');
    for (const [index, { name, commands }] of stages.entries()) {
      await page.goto(`${address}?stage=${index + 1}&seed=7&test`);
      const play = await loadCommands(page, commands);
      await devtools.send('Profiler.start');
      await play();
      const spent = split((await devtools.send('Profiler.stop')).profile);
      const perFrame = (side) => rounded(spent[side] / 1000 / commands.length);
      const share = (side) => `${Math.round((100 * spent[`${side}Fog`]) / spent[side])}%`;
      rows[name] = {
        'simulation, ms': perFrame('simulation'),
        'its fog': share('simulation'),
        'view, ms': perFrame('view'),
        'the view’s fog': share('view'),
      };
    }
  });
  console.log('\nScript time for a frame of one tick, on the phone profile');
  console.table(rows);
}
