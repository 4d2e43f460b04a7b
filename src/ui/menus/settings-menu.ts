import { DIFFICULTIES, type Difficulty } from '../../content/match.js';
import { LOOKS, MOTIONS, type Settings } from '../../protocol/settings.js';
import { type Choice, type Choices, offerChoices } from './choices.js';
import { byId } from '../dom.js';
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

const RUN_CHOICES: Choices<{ difficulty: Difficulty }> = {
  difficulty: { label: 'Difficulty', options: DIFFICULTIES.map((name) => [name, name]) },
};

/** The settings' first row, which belongs to the run in hand. */
export class DifficultyRow {
  private readonly shown = { difficulty: 'normal' as Difficulty };
  private onChange = () => {};
  private readonly show = offerChoices('settings', RUN_CHOICES, this.shown, () => this.onChange());

  /** From now on the row shows, and changes, the difficulty of this run. */
  edit(run: { difficulty: Difficulty }, onChange: () => void): void {
    this.shown.difficulty = run.difficulty;
    this.show();
    this.onChange = () => {
      run.difficulty = this.shown.difficulty;
      onChange();
    };
  }
}

export function onSavePicked(take: (file: File) => void): void {
  const picker = byId('save-picker') as HTMLInputElement;
  picker.addEventListener('change', () => {
    const file = picker.files?.[0];
    // Else picking the same file again, once corrected, would do nothing.
    picker.value = '';
    if (file) take(file);
  });
}
