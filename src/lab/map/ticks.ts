import type { DrawnSolid } from '../../world/level-plan.js';
import { checkRoom } from '../editor/edits.js';
import type { Draft } from '../level/draft.js';
import { freeGroundAmong } from '../level/free-ground.js';

/** Unticking a layer puts its blockers away with their edits. Ticking one moves the eye out of them. */
export function ticked(draft: Draft, index: number, isTicked: boolean): Draft {
  const { level, layers } = draft;
  const isOfLayer = ({ layer }: DrawnSolid) => layer === index;
  const own = isTicked ? layers[index].blockers : level.blockers.filter(isOfLayer);
  const blockers = level.blockers
    .filter((blocker) => !isOfLayer(blocker))
    .concat(isTicked ? own : []);
  checkRoom('blockers', blockers.length);
  const { width, depth } = level;
  const isBuried =
    isTicked && freeGroundAmong(own, width, depth).touchedAt(level.eye, 0).length > 0;
  const eye = isBuried ? freeGroundAmong(blockers, width, depth).nearest(level.eye) : level.eye;
  return {
    ...draft,
    level: { ...level, eye, blockers },
    layers: layers.with(index, { ...layers[index], isTicked, blockers: own }),
  };
}
