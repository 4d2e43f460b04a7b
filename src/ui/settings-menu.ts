import { DIFFICULTIES, type Difficulty } from '../protocol/match.js';
import { LOOKS, MOTIONS, type Settings } from '../protocol/settings.js';
import { type Choice, type Choices, offerChoices } from './choices.js';
import { byId } from './dom.js';
import { createSlider } from './sliders.js';

const toggle = (label: string): Choice<boolean> => ({
  label,
  options: [
    [true, 'on'],
    [false, 'off'],
  ],
});

const SETTING_CHOICES: Choices<Settings> = {
  fogOfWar: toggle('Fog of war'),
  look: { label: 'Look', options: LOOKS.map((look) => [look, look]) },
  sound: toggle('Sound'),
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

const VOLUMES = { effectsVolume: 'Effects', musicVolume: 'Music' };

/** Fills the settings menu, which writes into `settings`. Returns a function that shows their values. */
export function offerSettings(settings: Settings, onChange: () => void): () => void {
  const showChoices = offerChoices('settings', SETTING_CHOICES, settings, onChange);
  const sliders = (Object.keys(VOLUMES) as (keyof typeof VOLUMES)[]).map((name) => {
    const { row, show } = createSlider(VOLUMES[name], (share) => {
      settings[name] = share;
      onChange();
    });
    byId('settings-actions').before(row);
    return () => show(settings[name]);
  });
  return () => [showChoices, ...sliders].forEach((show) => show());
}

export const RUN_CHOICES: Choices<{ difficulty: Difficulty }> = {
  difficulty: { label: 'Difficulty', options: DIFFICULTIES.map((name) => [name, name]) },
};
