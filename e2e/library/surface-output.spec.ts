// SurfaceFog on its way to the screen: tone mapping, composers and scene.fog.
import { expect } from '@playwright/test';
import { ALL, BOTH, near, SPLIT, test } from '../support/surface-frames.js';

/** In the page: the colours of seen and unseen ground, by each way to the screen. */
async function drawRoutes(stand, { scene, toneMapping }) {
  const { THREE, renderer, camera } = stand;
  stand.setUp({ ...scene, tone: 0xc0a080 });
  stand.fog.configure({ color: '#204060' });
  stand.fog.applyTo(stand.scene);
  stand.aim({ pitch: 45 });
  renderer.toneMapping = THREE[toneMapping];
  const isNodes = 'WebGPURenderer' in THREE;
  const type = THREE.HalfFloatType;
  const target = new THREE[isNodes ? 'RenderTarget' : 'WebGLRenderTarget'](128, 80, { type });
  const screen = new THREE.Mesh(
    new THREE.PlaneGeometry(2, 2),
    stand.basic(0xffffff, { map: target.texture }),
  );
  const routes = {
    screen: undefined,
    target() {
      renderer.setRenderTarget(target);
      renderer.render(stand.scene, camera);
      renderer.setRenderTarget(null);
      renderer.render(screen, new THREE.OrthographicCamera(-1, 1, 1, -1, -1, 1));
    },
  };
  if (isNodes) {
    const pipeline = new THREE.RenderPipeline(renderer, THREE.TSL.pass(stand.scene, camera));
    routes.pipeline = () => pipeline.render();
  } else {
    const addon = async (name) => (await import(`three/addons/postprocessing/${name}.js`))[name];
    const [Composer, Render, Output] = await Promise.all(
      ['EffectComposer', 'RenderPass', 'OutputPass'].map(addon),
    );
    const own = new Composer(renderer);
    own.addPass(new Render(stand.scene, camera));
    own.addPass(new Output());
    routes.three = () => own.render();
    const pmndrs = await import('postprocessing');
    const mode = pmndrs.ToneMappingMode[toneMapping === 'NoToneMapping' ? 'LINEAR' : 'ACES_FILMIC'];
    routes.pmndrs = () => {
      const other = new pmndrs.EffectComposer(renderer, { frameBufferType: type });
      other.addPass(new pmndrs.RenderPass(stand.scene, camera));
      other.addPass(new pmndrs.EffectPass(camera, new pmndrs.ToneMappingEffect({ mode })));
      other.render();
      renderer.autoClear = true;
    };
  }
  const colors = {};
  for (const [name, render] of Object.entries(routes)) {
    const pixels = await stand.draw({ x: 0, y: 0, z: 0 }, render);
    colors[name] = [-6, 6].map((x) => stand.colorAt(pixels, x, 0, 0));
  }
  return colors;
}

const overFog = (color) =>
  color.map((byte, channel) => 0.3 * byte + 0.7 * [0x20, 0x40, 0x60][channel]);

for (const toneMapping of ['NoToneMapping', 'ACESFilmicToneMapping']) {
  test(`with ${toneMapping}, it has one strength on screen, in a target and through composers`, async ({
    on,
  }) => {
    const all = [];
    for (const renderer of BOTH) {
      all.push(...Object.entries(await on(renderer, drawRoutes, { scene: SPLIT, toneMapping })));
    }
    const [seen, unseen] = all[0][1];
    expect(all).toHaveLength(7);
    expect(all).toEqual(all.map(([route]) => [route, [near(seen), near(unseen)]]));
    expect(unseen[0]).toBeLessThan(seen[0] / 2);
    if (toneMapping === 'NoToneMapping') expect(unseen).toEqual(near(overFog(seen)));
  });
}

for (const renderer of ALL) {
  test(`it lies over scene.fog, adds no colour to a glow, and leaves a sky dome (${renderer})`, async ({
    on,
  }) => {
    const [before, fogged] = await on(
      renderer,
      async (stand, scene) => {
        const { THREE, add, basic, flat } = stand;
        stand.setUp({ ...scene, tone: 0xff0000 });
        stand.fog.configure({ color: '#204060' });
        stand.scene.fog = new THREE.Fog(0x00ff00, 5, 40);
        add(
          new THREE.Mesh(
            new THREE.SphereGeometry(200),
            basic(0x80c0ff, { side: THREE.BackSide, fog: false }),
          ),
        );
        const glow = basic(0, { blending: THREE.AdditiveBlending, transparent: true, fog: false });
        add(new THREE.Mesh(flat(4, 4), glow), 6, 0.1, 0);
        stand.aim({ pitch: 15 });
        const look = async () => {
          const pixels = await stand.draw({ x: 0, y: 0, z: 0 });
          const places = [
            [-6, 0, 0],
            [6, 0, 0],
            [50, 20, -150],
          ];
          return places.map((place) => stand.colorAt(pixels, ...place));
        };
        const plain = await look();
        stand.fog.applyTo(stand.scene);
        return [plain, await look()];
      },
      SPLIT,
    );
    expect(Math.min(before[1][0], before[1][1])).toBeGreaterThan(60);
    expect(fogged).toEqual([near(before[0]), near(overFog(before[1])), [0x80, 0xc0, 0xff]]);
  });
}

for (const [renderer, other, wanted] of [
  ['WebGLRenderer', 'duskward/fog/webgpu', 'duskward/fog/three'],
  ['WebGPURenderer', 'duskward/fog/three', 'duskward/fog/webgpu'],
]) {
  test(`the fog of the other renderer says what to use with ${renderer}`, async ({ on }) => {
    const warnings = await on(
      renderer,
      async (stand, entry) => {
        const { SurfaceFog } = await import(entry);
        const [said, warn] = [[], console.warn];
        console.warn = (message) => said.push(message);
        stand.setUp({});
        stand.aim({ pitch: 45 });
        new SurfaceFog({ world: stand.world }).applyTo(stand.scene);
        await stand.draw([]);
        console.warn = warn;
        return said;
      },
      other,
    );
    expect(warnings).toEqual([expect.stringContaining(wanted)]);
  });
}
