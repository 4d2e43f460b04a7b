// A piece of work as a file, a link and code.
import { overlaySettingsOf, type Tuning } from '../../content/tuning.js';
import { byId, download, fill } from '../../ui/dom.js';
import { writeLevel } from '../level/level-file.js';
import type { Work } from '../work/work.js';
import { writePreset } from '../panels/preset-file.js';

/** Every value is in it, so that it means the same if a default changes. */
export function tuningLink(page: string, tuning: Tuning): string {
  const query = new URLSearchParams({ tuning: JSON.stringify(JSON.parse(writePreset(tuning))) });
  return new URL(`?lab&${query}`, page).href;
}

export function tuningCode(tuning: Tuning): string {
  const { padding, playerVisionRadius, enemyVisionRadius } = tuning;
  const { color, ...settings } = overlaySettingsOf(tuning);
  const options = Object.entries({ ...settings, color: `'${color}'` });
  return [
    `import { SightWorld } from 'duskward/fog';`,
    `import { FogOverlay } from 'duskward/fog/three';`,
    '',
    `const world = new SightWorld({ padding: ${padding} });`,
    'const fog = new FogOverlay({',
    '  world,',
    ...options.map(([name, value]) => `  ${name}: ${value},`),
    '});',
    '// For world.perceive(from, to, range):',
    `const ranges = { player: ${playerVisionRadius}, enemy: ${enemyVisionRadius} };`,
    '',
  ].join('\n');
}

/** It is shown as well as copied, since a page with no HTTPS has no clipboard. */
export async function offerText(title: string, text: string): Promise<void> {
  const area = byId('lab-text') as HTMLTextAreaElement;
  area.value = text;
  fill('lab-text-title', title);
  fill('lab-copied', '');
  (byId('lab-dialog') as HTMLDialogElement).showModal();
  area.select();
  try {
    await navigator.clipboard.writeText(text);
    fill('lab-copied', 'Copied to the clipboard.');
  } catch {
    fill('lab-copied', 'Copy it from here.');
  }
}

export function saveLevel({ draft: { level } }: Work): void {
  const file = new Blob([writeLevel(level)], { type: 'application/json' });
  download(`${level.name || 'level'}.level.json`, file);
}

export function offerLink({ tuning }: Work): void {
  void offerText('This tuning as a link', tuningLink(location.href, tuning));
}

export function offerCode({ tuning }: Work): void {
  void offerText('This tuning as code', tuningCode(tuning));
}
