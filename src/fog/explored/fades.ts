import { LEAST_FADE } from './explored-cells.js';
import type { ExploredSettings } from './explored-settings.js';

/** The distances of the look in hand, and how many steps of a byte each fade takes in a unit. */
export class Fades {
  /** Set it, then call `update`. It is the share of the map's distances that the look has. */
  scale = 0.5;
  reach = 0.5;
  /** Where the fade at the end of `reach` begins. */
  clear = 0.5;
  senseOuter = 0.5;
  reachSlope = 0.5;
  faceSlope = 0.5;
  senseSlope = 0.5;

  constructor(private readonly settings: ExploredSettings) {}

  update(): void {
    const { settings, scale } = this;
    const reachFade = Math.max(settings.reachFade * scale, LEAST_FADE);
    this.reach = settings.reach * scale;
    this.clear = this.reach - reachFade;
    this.senseOuter = settings.senseOuter * scale;
    this.reachSlope = 255 / reachFade;
    this.faceSlope = 255 / Math.max(settings.faceFade, LEAST_FADE);
    this.senseSlope = 255 / Math.max(this.senseOuter - settings.senseClear * scale, LEAST_FADE);
  }
}
