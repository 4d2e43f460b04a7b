import type { Command } from '../../protocol/command.js';
import type { App } from '../app.js';
import type { Screen } from '../screen.js';
import type { Stage } from '../stage.js';

/** Where Quit leads. */
export interface Exit {
  label: string;
  leave(): void;
}

/** A stage that is being played, with the rules for which screen follows it. One class for each mode. */
export interface Game {
  readonly stage: Stage;
  readonly exit: Exit;
  /** What the mode's own buttons in the pause menu do. */
  readonly actions?: Screen['actions'];
  /** Called at each change of screen while it is in hand. */
  onScreen?(): void;
  /** Called after each frame in which its stage was drawn. */
  onDrawn?(): void;
  /** Runs one tick, and shows the next screen if play has come to an end. */
  tick(command: Command): void;
}

export const exitToTitle = ({ screens }: App): Exit => ({
  label: 'Quit to title',
  leave: () => screens.go('title', undefined),
});
