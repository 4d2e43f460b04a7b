// Serves the examples to a page, and reads their pictures.
import { expect } from '@playwright/test';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { PNG } from 'pngjs';

/** Serves a folder to the page. With `three`, its examples get an import map. */
export async function serve(page, root, three) {
  const imports = {
    three: '/three/three.module.js',
    'three/webgpu': '/three/three.webgpu.js',
    'three/tsl': '/three/three.tsl.js',
    'duskward/fog/webgpu': '/node_modules/duskward/dist/lib/fog-webgpu.js',
    'duskward/fog': '/node_modules/duskward/dist/lib/fog.js',
    'duskward/fog/three': '/node_modules/duskward/dist/lib/fog-three.js',
  };
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.route('**/*', (route) => {
    const { pathname } = new URL(route.request().url());
    const path = pathname.startsWith('/three/')
      ? resolve('node_modules', three, 'build', pathname.slice(7))
      : join(root, pathname);
    if (!existsSync(path)) return route.fulfill({ status: 204 });
    if (!three || !path.endsWith('.html')) return route.fulfill({ path });
    const body = readFileSync(path, 'utf8').replace(
      '<body',
      `<script type="importmap">${JSON.stringify({ imports })}</script>$&`,
    );
    return route.fulfill({ contentType: 'text/html', body });
  });
  return errors;
}

/** An example without its hint. The headless shell has no picture to give until it has painted. */
export async function pictureOf(page) {
  await page.evaluate(
    () => new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted))),
  );
  return PNG.sync.read(await page.screenshot({ style: 'p { display: none }' }));
}

/** The twenty-line example: fog darkens the corners, and the enemy shows only from its own side of the wall. */
export async function expectFirstFog(page) {
  const look = async () => {
    const { data, width } = await pictureOf(page);
    const hasEnemy = data.some((red, at) => at % 4 === 0 && red > 120 && data[at + 1] < 30);
    return {
      hasEnemy,
      isFogged:
        data[1] < 0.7 * data[(170 * width + 240) * 4 + 1] ||
        data[1] < 0.7 * data[(170 * width + 320) * 4 + 1],
    };
  };
  await expect.poll(look).toEqual({ hasEnemy: false, isFogged: true });
  await page.mouse.move(330, 190);
  await expect.poll(look).toEqual({ hasEnemy: true, isFogged: true });
}

/** The share of the window's width and height at which the red enemy is drawn. */
export async function placeOfEnemy(page) {
  const { data, width, height } = await pictureOf(page);
  const at = data.findIndex((red, index) => index % 4 === 0 && red > 120 && data[index + 1] < 30);
  return at < 0 ? undefined : { x: ((at / 4) % width) / width, y: at / 4 / width / height };
}
