// Players who look for the cheap way. Each drinks its flasks, and none hides or shuts its lantern.
import { Button } from '../../../src/protocol/command.js';
import { Bot } from './bot.js';

class Lazy extends Bot {
  workLantern() {}
}

/** Runs from goal to goal. It draws its sword only to dig. */
export class Runner extends Lazy {
  act() {
    if (!this.heal([])) this.advance();
  }
}

/** The same, and rolls whenever it can. */
export class Roller extends Runner {
  act() {
    super.act();
    const { command, view } = this;
    const isMoving = command.moveX !== 0 || command.moveZ !== 0;
    if (isMoving && command.pressed === 0 && view.rolls >= 1) this.press(Button.dodge);
  }
}

/** Walks at each enemy with the sword held down. */
export class Brawler extends Lazy {
  shoots = false;

  act(foes) {
    if (!this.heal([]) && !this.fight(foes)) this.advance();
  }
}

/** The same, but it freezes for a third of each second, and drinks only when nearly dead. */
export class Clumsy extends Brawler {
  act(foes) {
    if (this.view.tick % 60 >= 20) super.act(foes);
  }

  heal(foes) {
    return this.view.hero.health < 25 && super.heal(foes);
  }
}
