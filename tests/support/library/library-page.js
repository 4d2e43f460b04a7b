// A page that uses the built library as any other program would. It is served from disk.
import { fileURLToPath } from 'node:url';

const ROOT = new URL('../../../', import.meta.url);
const imports = {
  three: '/node_modules/three/build/three.module.js',
  'three/addons/': '/node_modules/three/examples/jsm/',
  'three/webgpu': '/node_modules/three/build/three.webgpu.js',
  'three/tsl': '/node_modules/three/build/three.tsl.js',
  postprocessing: '/node_modules/postprocessing/build/index.js',
  'duskward/fog': '/dist/lib/fog.js',
  'duskward/fog/three': '/dist/lib/fog-three.js',
  'duskward/fog/webgpu': '/dist/lib/fog-webgpu.js',
};

/** Opens `module`, a path from the project's root, as `window.stand`. `others` changes imports. */
export async function openLibraryPage(page, module, others = {}) {
  const map = { imports: { ...imports, ...others } };
  const body = `<script type="importmap">${JSON.stringify(map)}</script>`;
  await page.route('**/*', (route) => {
    const path = new URL(route.request().url()).pathname.slice(1);
    if (path === '') return route.fulfill({ contentType: 'text/html', body });
    return route.fulfill({ path: fileURLToPath(new URL(path, ROOT)) });
  });
  await page.goto('http://localhost/');
  await page.evaluate(`import('/${module}').then((stand) => void (window.stand = stand))`);
}
