import type { EventType } from '../../protocol/player-view.js';

/** What the HUD says of an event, where that is always the same. */
export const NEWS: Partial<Record<EventType, string>> = {
  taken: 'Watchtower taken.',
  lost: 'Watchtower lost.',
  parting: 'Wren: “My oath keeps me on the ramparts. Go on without me.”',
  refused: 'There is no time for that with a hunter in sight. Lose them first.',
  shield: 'Its lamp turns your blade. Hide from the flare, then strike.',
};
