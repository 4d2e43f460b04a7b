import { DIFFICULTIES, type Difficulty } from '../protocol/match.js';
import { LOOKS, MOTIONS, type Settings } from '../protocol/settings.js';
import type { Choice, Choices } from './choices.js';

const toggle = (label: string): Choice<boolean> => ({
  label,
  options: [
    [true, 'on'],
    [false, 'off'],
  ],
});

const volume = (label: string): Choice<number> => ({
  label,
  options: [0, 20, 40, 60, 80, 100].map((percent) => [percent / 100, `${percent}%`]),
});

export const SETTING_CHOICES: Choices<Settings> = {
  fogOfWar: toggle('Fog of war'),
  look: { label: 'Look', options: LOOKS.map((look) => [look, look]) },
  sound: toggle('Sound'),
  effectsVolume: volume('Effects'),
  musicVolume: volume('Music'),
  motion: { label: 'Motion', options: MOTIONS.map((motion) => [motion, motion]) },
  shake: {
    label: 'Shake',
    options: [
      [0, 'off'],
      [0.5, 'half'],
      [1, 'full'],
    ],
  },
  leftHanded: toggle('Left-handed'),
};

export const RUN_CHOICES: Choices<{ difficulty: Difficulty }> = {
  difficulty: { label: 'Difficulty', options: DIFFICULTIES.map((name) => [name, name]) },
};
