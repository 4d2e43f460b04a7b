import type { DrawnSolid } from '../../world/level-plan.js';
import { checkRoom } from '../editor/edits.js';
import type { Draft } from '../level/draft.js';

/** Unticking a layer puts its blockers away with their edits. */
export function ticked(draft: Draft, index: number, isTicked: boolean): Draft {
  const { level, layers } = draft;
  const isOfLayer = ({ layer }: DrawnSolid) => layer === index;
  const own = isTicked ? layers[index].blockers : level.blockers.filter(isOfLayer);
  const blockers = level.blockers
    .filter((blocker) => !isOfLayer(blocker))
    .concat(isTicked ? own : []);
  checkRoom('blockers', blockers.length);
  return {
    ...draft,
    level: { ...level, blockers },
    layers: layers.with(index, { ...layers[index], isTicked, blockers: own }),
  };
}
