import type { Device } from '../protocol/bindings.js';
import { loadSettings, storeSettings } from '../session/stored-settings.js';
import { offerChoices } from '../ui/choices.js';
import { learnLayout, showControlWords } from '../ui/control-words.js';
import { KeyMenu } from '../ui/key-menu.js';
import { SETTING_CHOICES } from '../ui/settings-menu.js';
import { Soundscape } from '../view/sound/soundscape.js';

const UNKEPT = 'Storage is full or denied, so this setting lasts until the page is closed.';

/** Offers the settings in their menus, applies them to the page, and stores them. */
export class Preferences {
  readonly settings = loadSettings();
  private device: Device = 'keys';
  private readonly prefersStillness = matchMedia('(prefers-reduced-motion: reduce)');
  private readonly showChoices = offerChoices('settings', SETTING_CHOICES, this.settings, () =>
    this.keep(),
  );

  /** Make it before the controls, as KeyMenu asks. */
  constructor(
    private readonly sound: Soundscape,
    private readonly tell: (notice: string) => void,
  ) {
    const keyMenu = new KeyMenu(this.settings.keys, () => this.keep());
    this.prefersStillness.addEventListener('change', () => this.apply());
    this.apply();
    void learnLayout().then(() => {
      keyMenu.show();
      this.apply();
    });
  }

  get reducesMotion(): boolean {
    const { motion } = this.settings;
    return motion === 'system' ? this.prefersStillness.matches : motion === 'reduced';
  }

  useDevice(device: Device): void {
    this.device = device;
    this.apply();
  }

  toggleSound(): void {
    this.settings.sound = !this.settings.sound;
    this.showChoices();
    this.keep();
  }

  private keep(): void {
    this.apply();
    if (!storeSettings(this.settings)) this.tell(UNKEPT);
  }

  private apply(): void {
    this.sound.setVolumes(this.settings);
    showControlWords(this.device, this.settings.keys);
    document.body.classList.toggle('left-handed', this.settings.leftHanded);
    document.body.classList.toggle('still', this.reducesMotion);
  }
}
