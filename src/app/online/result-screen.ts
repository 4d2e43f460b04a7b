import { teamOfSeat, type MatchResult } from '../../net/wire/messages.js';
import { fill } from '../../ui/dom.js';
import { showSides } from '../../ui/menus/skirmish-menus.js';
import type { Exit } from '../games/game.js';
import type { Screen } from '../screen.js';

/** From the host's word alone, since the player may have reloaded, or been away at the end. */
export function resultScreen(
  { team, scores, names }: MatchResult,
  exit: Exit,
  goToLobby: (isReady: boolean) => void,
): Screen {
  const [own, rivals] = [scores[team], scores[1 - team]];
  const roster = names.map((name, seat) => ({ name, team: teamOfSeat(seat) }));
  const decided = own > rivals ? 'won' : 'lost';
  return {
    actions: {
      skirmish: () => goToLobby(true),
      back: () => goToLobby(false),
      quit: () => exit.leave(),
    },
    onShow() {
      showSides(roster, team, own === rivals ? 'drawn' : decided);
      fill('own-score', own);
      fill('rival-score', rivals);
      fill('quit', exit.label);
    },
  };
}
