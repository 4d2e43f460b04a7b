/** How a mode is shown to the player. Its rules are in sim/modes/. */
interface ModeLook {
  /** Where the arrow points: to the stage's objective, or to the nearest tower to take. */
  guidesTo: 'objective' | 'tower';
  /** The minimap shows the whole level, and not only the ground round the hero. */
  hasWholeMinimap: boolean;
  /** The mark of an enemy's last known place never fades away. In a battle there would be too many. */
  keepsOldSightings: boolean;
  hasLessons: boolean;
  /** A fallen hero wakes at the last shrine, so a shrine may promise that. */
  hasCheckpoints: boolean;
  /** The other side has heroes of its own, and not the campaign's enemies. */
  hasRivalHeroes: boolean;
}

export const MODES = {
  campaign: {
    guidesTo: 'objective',
    hasWholeMinimap: false,
    keepsOldSightings: true,
    hasLessons: true,
    hasCheckpoints: true,
    hasRivalHeroes: false,
  },
  descent: {
    guidesTo: 'objective',
    hasWholeMinimap: false,
    keepsOldSightings: true,
    hasLessons: true,
    hasCheckpoints: false,
    hasRivalHeroes: false,
  },
  skirmish: {
    guidesTo: 'tower',
    hasWholeMinimap: true,
    keepsOldSightings: false,
    hasLessons: false,
    hasCheckpoints: false,
    hasRivalHeroes: true,
  },
} satisfies Record<string, ModeLook>;

export type ModeName = keyof typeof MODES;
