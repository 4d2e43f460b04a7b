// The skirmish's menus: its set-up, its roster and its result.
import { fieldOf } from '../../world/level.js';
import {
  DIFFICULTIES,
  defaultSetup,
  type Field,
  MOST_HEROES_A_SIDE,
  type SkirmishSetup,
  SQUAD_SIZES,
} from '../../content/match.js';
import type { Scenery } from '../../world/level.js';
import type { PlayerView } from '../../protocol/player-view.js';
import { type Choice, offerChoices } from './choices.js';
import { fill } from '../dom.js';

const VERDICTS: Partial<Record<PlayerView['outcome'], string>> = {
  won: 'The field is yours',
  lost: 'The field is lost',
  drawn: 'A draw',
};

function heroes(label: string): Choice<number> {
  const counts = Array.from({ length: MOST_HEROES_A_SIDE }, (_, index) => index + 1);
  return {
    label,
    options: counts.map((count) => [count, count === 1 ? '1 hero' : `${count} heroes`]),
  };
}

/** Returns a function that reads what the player has chosen. */
export function offerSetup(): () => SkirmishSetup {
  const {
    heroes: [own, rivals],
    ...rest
  } = defaultSetup();
  const chosen = { own, rivals, ...rest };
  offerChoices(
    'muster',
    {
      own: heroes('Your side'),
      rivals: heroes('Rivals'),
      squadSize: { label: 'Squads', options: SQUAD_SIZES.map((size) => [size, `${size} each`]) },
      difficulty: { label: 'Rival bots', options: DIFFICULTIES.map((name) => [name, name]) },
    },
    chosen,
  );
  return () => ({
    heroes: [chosen.own, chosen.rivals],
    squadSize: chosen.squadSize,
    difficulty: chosen.difficulty,
  });
}

export function showStandings({ scenery, view }: { scenery: Scenery; view: PlayerView }): void {
  showSides(fieldOf(scenery).roster, view.team, view.outcome);
}

export function showSides(
  roster: Field['roster'],
  team: number,
  outcome: PlayerView['outcome'],
): void {
  const namesOf = (side: number) =>
    roster
      .filter((seat) => seat.team === side)
      .map(({ name }) => name)
      .join(', ');
  fill('own-roster', namesOf(team));
  fill('rival-roster', namesOf(1 - team));
  fill('verdict', VERDICTS[outcome] ?? '');
}
