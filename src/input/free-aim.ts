import { livingEnemies } from '../data/views.js';
import { Button, type Command } from '../protocol/command.js';
import type { PlayerView } from '../protocol/player-view.js';

/** Radians to either side of the way that is pushed, within which a guard is taken to be meant. */
const AT_A_GUARD = Math.PI / 6;
/** Long enough for a press to wait its turn, and for the bolt to leave. */
const SHOT_TICKS = 24;

function isPushedAwayFromGuards({ moveX, moveZ }: Command, view: PlayerView): boolean {
  const push = Math.hypot(moveX, moveZ);
  if (push === 0) return false;
  return livingEnemies(view).every(({ x, z, gaze }) => {
    const offsetX = x - view.hero.x;
    const offsetZ = z - view.hero.z;
    const ahead = (offsetX * moveX + offsetZ * moveZ) / push;
    // Only an enemy that is not hunting has a gaze.
    return gaze > 0 && ahead < Math.cos(AT_A_GUARD) * Math.hypot(offsetX, offsetZ);
  });
}

/**
 * With no pointer, aim assist turns every shot toward an enemy, so none could be sent at a wall to
 * draw a guard off. Outside a fight, a bolt or a pot therefore goes the way that the player pushes.
 */
export class FreeAim {
  private ticksLeft = 0;

  /** Call once a tick. It may turn the command's assist off. */
  apply(command: Command, view: PlayerView): void {
    if (command.pressed & (Button.shoot | Button.smoke)) {
      const isFree = livingEnemies(view).length > 0 && isPushedAwayFromGuards(command, view);
      this.ticksLeft = isFree ? SHOT_TICKS : 0;
    }
    if (this.ticksLeft === 0) return;
    this.ticksLeft--;
    command.assist = false;
  }
}
