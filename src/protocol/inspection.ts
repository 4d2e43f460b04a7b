import type { PlayerView } from './player-view.js';

export const RETURN_REASONS = ['', 'lost sight', 'too far from home', 'target dead'] as const;
export type ReturnReason = (typeof RETURN_REASONS)[number];

/** The enemy that was last locked, whether or not it is still perceived. */
export interface TargetReport {
  id: number;
  visible: boolean;
  seesPlayer: boolean;
  lineOfSight: boolean;
  distance: number;
  returnReason: ReturnReason;
}

/** Everything, perceived or not: for review, debug drawing and telemetry. Never for play. */
export interface Inspection {
  view: PlayerView;
  target: TargetReport;
}
