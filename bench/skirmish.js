// A simulation tick with 20 soldiers and with 200, over the same stretch of a bot match.
import { median, rounded, verdict } from './measure.js';
import { importBuilt } from './source.js';

const SECONDS = 120;

/** Microseconds a tick. The bots' thinking is left out: it is the same for any army. */
function timeSecond(match) {
  let spent = 0;
  for (let tick = 0; tick < 60; tick++) {
    match.decide();
    const start = performance.now();
    match.step();
    spent += performance.now() - start;
  }
  return (spent * 1000) / 60;
}

export async function benchSkirmish() {
  const { bareMatch } = await importBuilt('tests/support/matches.ts');
  const [few, many] = [5, 50].map((squadSize) => ({ match: bareMatch(7, squadSize), times: [] }));
  for (let second = 0; second < SECONDS; second++) {
    for (const { match, times } of [few, many]) times.push(timeSecond(match));
  }
  const row = ({ times }) => ({
    'median µs': rounded(median(times)),
    'worst second': rounded(Math.max(...times)),
  });
  console.log(`\nSkirmish tick, ${SECONDS} s of a match between two bots a side`);
  console.table({ '20 soldiers': row(few), '200 soldiers': row(many) });
  const ratio = median(many.times) / median(few.times);
  verdict(ratio <= 12, `200 soldiers cost ${rounded(ratio)}× what 20 do (at most 12×)`);
}
