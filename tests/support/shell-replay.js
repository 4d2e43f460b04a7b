// Runs in an engine's shell: plays each stage's commands, and prints the hashes and the floors' digests.
import { STAGES } from '../../src/content/stages/campaign.js';
import { digestsOf } from '../descent/floor-digests.js';
import { openCampaign, SEED } from './recordings.js';

export function printHashes(commandsByStage, seeds) {
  const hashes = commandsByStage.map((commands, index) => {
    const { session } = openCampaign({ seed: SEED, stage: STAGES[index].scenery.id });
    for (const command of commands) session.tick(command);
    return session.hash();
  });
  globalThis.print(JSON.stringify({ hashes, floors: seeds.map(digestsOf) }));
}
