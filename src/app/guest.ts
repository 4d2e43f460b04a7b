import type { WebGLRenderer } from 'three';
import type { Frame } from '../view/frame.js';
/** Something other than a stage that draws on the game's canvas: the fog lab. */
export interface Guest {
  readonly isFogged: boolean;
  /** What `window.duskward` answers while it is shown. */
  readonly hooks: {
    hash(): string;
    player(): { x: number; y: number; z: number; health: number };
    explored(x: number, z: number): number;
    toScreen(x: number, y: number, z: number): { x: number; y: number };
  };
  draw(renderer: WebGLRenderer, frame: Frame): void;
  show(): void;
  /** Call when the tuning was changed in play. */
  keepTuning(): void;
}
