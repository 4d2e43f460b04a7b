export const LOOKS = ['lit', 'ink'] as const;

/** What the player chose. None of it changes the simulation. */
export interface Settings {
  fogOfWar: boolean;
  look: (typeof LOOKS)[number];
  sound: boolean;
}

export const defaultSettings = (): Settings => ({ fogOfWar: true, look: 'lit', sound: true });
