// Generating a floor of the Descent, beside building the same floor's scenery.
import { median, rounded, verdict } from './measure.js';
import { importBuilt } from './source.js';

const SEEDS = 10;
const FLOORS = 8;

function timed(action) {
  const start = performance.now();
  const result = action();
  return { result, ms: performance.now() - start };
}

export async function benchDescent() {
  const { generateFloor } = await importBuilt('src/content/descent/generate.ts');
  const { buildScenery } = await importBuilt('src/view/scenery/build-scenery.ts');
  const floors = Array.from({ length: SEEDS * FLOORS }, (_, index) => {
    const seed = `bench ${Math.floor(index / FLOORS)}`;
    const { result, ms: generating } = timed(() => generateFloor(seed, 1 + (index % FLOORS)));
    return { generating, building: timed(() => buildScenery(result.scenery)).ms };
  });
  const middle = (part) => rounded(median(floors.map((floor) => floor[part])));
  const worst = Math.max(...floors.map(({ generating, building }) => generating / building));
  console.log(
    `\nThe median of ${floors.length} floors is generated in ${middle('generating')} ms, and its scenery built in ${middle('building')} ms.`,
  );
  verdict(worst < 1, `at worst, generating takes ${rounded(worst)}× as long as building (under 1)`);
}
