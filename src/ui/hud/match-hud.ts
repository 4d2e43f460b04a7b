import { TICKS_PER_SECOND } from '../../protocol/command.js';
import { fieldOf, type Scenery } from '../../world/level.js';
import type { PlayerView } from '../../protocol/player-view.js';
import { byId, clockTime, fill, onChange } from '../dom.js';

const number = (field: string) => onChange((value: number) => fill(field, value));

/** The part of the HUD that is about allies: the squad, the wards, and a skirmish's score. */
export class MatchHud {
  private showOwnScore = number('own-score');
  private showRivalScore = number('rival-score');
  private readonly showStanding = number('squad');
  private readonly showSpareWards = number('spare-wards');
  private readonly showClock = onChange((seconds: number) => fill('clock', clockTime(seconds)));
  private readonly showHasSquad = onChange((hasSquad: boolean) => {
    for (const element of document.querySelectorAll('[data-needs="squad"]'))
      element.classList.toggle('spent', !hasSquad);
  });
  private readonly showRespawn = onChange((seconds: number) => {
    byId('respawn').hidden = seconds === 0;
    fill('respawn', seconds);
  });
  private showOwners: ((owner: string) => void)[] = [];

  begin(scenery: Scenery): void {
    document.body.dataset.mode = scenery.mode;
    // An online result writes these fields too, so what was last shown here counts for nothing.
    this.showOwnScore = number('own-score');
    this.showRivalScore = number('rival-score');
    const pips = fieldOf(scenery).towers.map(() => document.createElement('i'));
    byId('towers').replaceChildren(...pips);
    this.showOwners = pips.map((pip) => onChange((owner: string) => (pip.className = owner)));
  }

  follow({ match, squad, spareWards, team }: PlayerView): void {
    this.showSpareWards(spareWards);
    this.showHasSquad(squad.size > 0);
    this.showStanding(squad.standing);
    this.showOwnScore(match.ownScore);
    this.showRivalScore(match.rivalScore);
    this.showClock(Math.ceil(match.ticksLeft / TICKS_PER_SECOND));
    this.showRespawn(Math.ceil(match.respawnTicks / TICKS_PER_SECOND));
    for (const [index, { owner }] of match.towers.entries()) {
      this.showOwners[index](owner === team ? 'own' : owner === 1 - team ? 'rivals' : '');
    }
  }
}
