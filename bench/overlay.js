// The overlay's shader against a plain five-tap one, and what the height map adds.
import { chromium } from 'playwright';
import { launchOptions } from '../scripts/browser.js';
import { openLibraryPage } from '../tests/support/library/library-page.js';
import { colonnade, scatteredScene } from './scenes.js';
import { median, rounded, verdict } from './measure.js';

const FRAME = { width: 960, height: 540, rounds: 41 };

function scenes() {
  const { blockers, lines } = scatteredScene(1000);
  const origin = { x: 0, y: 0, z: 0 };
  return {
    open: { blockers: [{ ...colonnade()[0], x: 5 }], feet: origin },
    colonnade: { blockers: colonnade(), feet: origin },
    scattered: { blockers, feet: { ...lines[0].from, y: 0 } },
  };
}

export async function benchOverlay() {
  const browser = await chromium.launch(launchOptions());
  const page = await browser.newPage();
  await openLibraryPage(page, 'bench/overlay-stand.js');
  console.log(
    `\nOverlay, ms a frame, on ${await page.evaluate(() => window.stand.rendererName())}`,
  );

  const rows = {};
  for (const [name, scene] of Object.entries(scenes())) {
    const result = await page.evaluate((given) => window.stand.race(given), { ...scene, ...FRAME });
    if (Math.abs(result.flat.darkness - result.peer.darkness) > 0.02) {
      throw new Error(`The two shaders draw different fog in the ${name} scene`);
    }
    if (result.lit.darkness > 0.01 || result.unlit.darkness < 0.05)
      throw new Error(`Team vision is not drawn in the ${name} scene`);
    const [flat, peer, tall, dark, lit, unlit] = [
      'flat',
      'peer',
      'tall',
      'dark',
      'lit',
      'unlit',
    ].map((key) => median(result[key].times));
    rows[name] = {
      'five taps': rounded(peer),
      overlay: rounded(flat),
      ratio: rounded(flat / peer),
      'with heights': rounded(tall),
      'heights ratio': rounded(tall / flat),
      'explored ratio': rounded(dark / flat),
      'team ratio': rounded(unlit / flat),
      'all lit': rounded(lit / unlit),
    };
  }
  await browser.close();
  console.table(rows);
  for (const [name, { ratio, 'all lit': lit }] of Object.entries(rows)) {
    verdict(Math.abs(lit - 1) <= 0.05, `every cell lit costs within 5% of none (${name}): ${lit}×`);
    verdict(ratio <= 1, `the overlay costs no more than five taps (${name}): ${ratio}×`);
  }
}
