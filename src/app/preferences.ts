import type { Device } from '../protocol/devices.js';
import { loadSettings, storeSettings, watchSettings } from '../saves/stored-settings.js';
import { learnLayout, showControlWords } from '../ui/control-words.js';
import { KeyMenu } from '../ui/menus/key-menu.js';
import { offerSettings } from '../ui/menus/settings-menu.js';
import { Soundscape } from '../audio/soundscape.js';

const UNKEPT = 'Storage is full or denied, so this setting lasts until the page is closed.';

/** Offers the settings in their menus, applies them to the page, and stores them. */
export class Preferences {
  readonly settings = loadSettings();
  private device: Device = 'keys';
  private readonly prefersStillness = matchMedia('(prefers-reduced-motion: reduce)');
  private readonly showSettings = offerSettings(this.settings, () => this.keep());
  private readonly keyMenu: KeyMenu;

  /** Make it before the controls, as KeyMenu asks. */
  constructor(
    private readonly sound: Soundscape,
    private readonly tell: (notice: string) => void,
  ) {
    this.keyMenu = new KeyMenu(this.settings.keys, () => this.keep(), tell);
    watchSettings(() => this.takeStored());
    this.prefersStillness.addEventListener('change', () => this.apply());
    this.apply();
    void learnLayout().then(() => this.apply());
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
    this.keep();
  }

  /** Every tab follows the stored settings, so that none writes old ones over another's. */
  private takeStored(): void {
    const { keys, ...rest } = loadSettings();
    Object.assign(this.settings, rest);
    Object.assign(this.settings.keys, keys);
    this.apply();
  }

  private keep(): void {
    this.apply();
    if (!storeSettings(this.settings)) this.tell(UNKEPT);
  }

  private apply(): void {
    this.showSettings();
    this.keyMenu.show();
    this.sound.setVolumes(this.settings);
    showControlWords(this.device, this.settings.keys);
    document.body.classList.toggle('left-handed', this.settings.leftHanded);
    document.body.classList.toggle('still', this.reducesMotion);
  }
}
