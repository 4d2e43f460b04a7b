// SurfaceFog in each kind of material and object.
import { expect } from '@playwright/test';
import { ALL, BOTH, box, near, SPLIT, tagsFor, test } from '../support/surface-frames.js';
import { SOAK } from '../support/tags.js';

/**
 * In the page: adds one thing of each kind on both sides of the wall, and gives the colour of each
 * before, with and after the fog.
 */
async function drawKinds(stand, { scene, mode }) {
  const { THREE, add, basic, flat } = stand;
  const isNodes = 'WebGPURenderer' in THREE;
  const tile = flat(1.6, 1.6);
  const pair = (make) => (z) => [-6, 6].forEach((x) => add(make(), x, 0.5, z));
  const meshes = (material) => pair(() => new THREE.Mesh(tile, material));
  const placed = (x) => new THREE.Matrix4().makeTranslation(x, 0, 0);
  const kinds = {
    instanced(z) {
      const mesh = add(new THREE.InstancedMesh(tile, basic(0xffffff), 2), 0, 0.5, z);
      [-6, 6].forEach((x, index) => mesh.setMatrixAt(index, placed(x)));
    },
    batched(z) {
      const mesh = add(new THREE.BatchedMesh(2, 8, 12, basic(0xffffff)), 0, 0.5, z);
      for (const x of [-6, 6]) {
        const id = mesh.addGeometry(tile);
        mesh.setMatrixAt(mesh.addInstance?.(id) ?? id, placed(x));
      }
    },
    skinned(z) {
      const geometry = tile.clone();
      const each = (values) => Array(4).fill(values).flat();
      geometry.setAttribute('skinIndex', new THREE.Uint16BufferAttribute(each([0, 0, 0, 0]), 4));
      geometry.setAttribute('skinWeight', new THREE.Float32BufferAttribute(each([1, 0, 0, 0]), 4));
      const material = basic(0xffffff);
      for (const x of [-6, 6]) {
        const bone = new THREE.Bone();
        const mesh = add(new THREE.SkinnedMesh(geometry, material).add(bone), 0, 0.5, z);
        mesh.bind(new THREE.Skeleton([bone]));
        bone.position.x = x;
      }
    },
    sprite: pair(() => new THREE.Sprite(new THREE.SpriteMaterial())),
    points(z) {
      // WebGPURenderer's points are one pixel wide.
      const spots = Array.from({ length: 200 }, (_, index) => {
        const x = (index < 100 ? -6.5 : 5.5) + (index % 10) / 10;
        return new THREE.Vector3(x, 0, (index % 100) / 100 - 0.5);
      });
      const geometry = new THREE.BufferGeometry().setFromPoints(spots);
      add(new THREE.Points(geometry, new THREE.PointsMaterial({ size: 0.5 })), 0, 0.5, z);
    },
    transparent: meshes(
      basic(0xffffff, { transparent: true, opacity: 0.9, premultipliedAlpha: true }),
    ),
    list: pair(
      () => new THREE.Mesh(new THREE.BoxGeometry(1.6, 0.1, 1.6), Array(6).fill(basic(0xffffff))),
    ),
  };
  for (const name of ['Lambert', 'Standard', 'Matcap', 'Normal']) {
    kinds[name] = meshes(new THREE[`Mesh${name}Material`]());
  }
  if (isNodes) {
    const { vec4, bool } = THREE.TSL;
    for (const key of ['colorNode', 'outputNode', 'fragmentNode']) {
      const nodes = { [key]: vec4(0, 1, 0, 1), maskNode: bool(true) };
      kinds[key] = meshes(new THREE.MeshBasicNodeMaterial(nodes));
    }
  } else {
    const hooked = (onBeforeCompile) => meshes(Object.assign(basic(0xffffff), { onBeforeCompile }));
    // Its names are those of the fog's own shaders.
    kinds.green = hooked((shader) => {
      const own = shader.fragmentShader.replace('vec4( diffuse,', 'vec4( uColor,');
      shader.fragmentShader = `const vec3 uColor = vec3(0, 1, 0); float Sight;\n${own}`;
    });
    kinds.yellow = hooked((shader) => {
      shader.fragmentShader = shader.fragmentShader.replace('vec4( diffuse,', 'vec4( 1, 1, 0,');
    });
    const vertexShader =
      'void main() { gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1); }';
    const fragmentShader = `void main() { gl_FragColor = vec4(1); ${stand.SurfaceFog.chunk}
      #include <colorspace_fragment>
    }`;
    kinds.custom = meshes(new THREE.ShaderMaterial({ vertexShader, fragmentShader }));
  }

  stand.setUp({ ...scene, tone: null });
  stand.scene.background.set(0);
  add(new THREE.AmbientLight(0xffffff, 2));
  const zOf = (index) => 2 * index - 13;
  Object.values(kinds).forEach((make, index) => make(zOf(index)));
  stand.aim({ pitch: 90, distance: 30 });
  const look = async () => {
    const pixels = await stand.draw({ x: 0, y: 0, z: 0 });
    const colors = Object.keys(kinds).map((name, index) => [
      name,
      [-6, 6].map((x) => stand.colorAt(pixels, x, 0.5, zOf(index))),
    ]);
    return { colors: Object.fromEntries(colors), drawCalls: stand.drawCalls() };
  };
  const before = await look();
  stand.fog.applyTo(stand.scene, { mode });
  stand.fog.applyTo(stand.scene);
  const fogged = await look();
  stand.fog.enabled = false;
  const disabled = await look();
  stand.fog.enabled = true;
  stand.fog.dispose();
  return { before, fogged, disabled, after: await look() };
}

for (const renderer of ALL) {
  for (const [mode, share] of [
    ['shade', 0.3],
    ['hide', 0],
  ]) {
    test(
      `${mode} works once on every kind of object and material, and is undone (${renderer})`,
      tagsFor(renderer),
      async ({ on }) => {
        const { before, fogged, disabled, after } = await on(renderer, drawKinds, {
          scene: SPLIT,
          mode,
        });
        const expected = Object.entries(before.colors).map(([name, [seen, unseen]]) => {
          expect(Math.max(...unseen), name).toBeGreaterThan(100);
          return [name, [near(seen), near(unseen.map((byte) => byte * share))]];
        });
        expect(fogged).toEqual({ ...before, colors: Object.fromEntries(expected) });
        expect(disabled).toEqual(before);
        expect(after).toEqual(before);
      },
    );
  }

  for (const kind of ['DirectionalLight', 'PointLight']) {
    test(
      `what is hidden casts no shadow from a ${kind}, instance by instance (${renderer})`,
      kind === 'PointLight' ? SOAK : tagsFor(renderer),
      async ({ on }) => {
        const { before, fogged } = await on(
          renderer,
          async (stand, given) => {
            const { THREE, add, basic } = stand;
            stand.setUp({ ...given.scene, tone: null });
            add(new THREE.Mesh(stand.flat(60, 60), new THREE.MeshLambertMaterial())).receiveShadow =
              true;
            const light = add(new THREE[given.kind](0xffffff, 4), 0, 20, -24);
            Object.assign(light, { castShadow: true, decay: 0 });
            light.shadow.mapSize.set(128, 128);
            if (light.target)
              Object.assign(light.shadow.camera, { left: -20, right: 20, top: 20, bottom: -20 });
            const body = new THREE.BoxGeometry(3, 4, 2).translate(0, 2, 0);
            const crowd = add(new THREE.InstancedMesh(body, basic(0xff0000), 2), 0, 0, -5);
            [-6, 6].forEach((x, index) =>
              crowd.setMatrixAt(index, new THREE.Matrix4().setPosition(x, 0, 0)),
            );
            const units = [
              crowd,
              ...[-6, 6].map((x) => add(new THREE.Mesh(body, basic(0xff0000)), x, 0, 3)),
            ];
            for (const unit of units) unit.castShadow = true;
            stand.aim({ pitch: 90, distance: 30 });
            const look = async () => {
              const pixels = await stand.draw({ x: 0, y: 0, z: 0 });
              const isShadow = (x, z) => Math.max(...stand.colorAt(pixels, x, 0, z)) < 60;
              return [-6.6, 6.6].map((x) => [isShadow(x, -3), isShadow(x, 5.5)]);
            };
            const plain = await look();
            for (const unit of units) stand.fog.applyTo(unit, { mode: 'hide' });
            return { before: plain, fogged: await look() };
          },
          { scene: SPLIT, kind },
        );
        expect(before.flat()).toEqual([true, true, true, true]);
        expect(fogged.flat()).toEqual([true, true, false, false]);
      },
    );
  }
}

for (const renderer of BOTH) {
  test(`of thousands of instances, those that the eye or the team perceives are drawn (${renderer})`, async ({
    on,
  }) => {
    const scene = {
      blockers: [box(0, -4, 3, 0.2), box(-4, 1, 0.2, 3, 0.9)],
      options: { radius: 9, ally: { x: 14, z: 0, range: 3 } },
      tone: null,
    };
    const units = await on(
      renderer,
      async (stand, given) => {
        const { THREE } = stand;
        stand.setUp(given);
        const body = new THREE.BoxGeometry(0.5, 2, 0.5).translate(0, 1, 0);
        const crowd = stand.add(new THREE.InstancedMesh(body, stand.basic(0xffffff), 64 * 40));
        const places = Array.from({ length: crowd.count }, (_, at) => [
          (at % 64) / 2 - 15.75,
          Math.floor(at / 64) / 2 - 9.75,
        ]);
        places.forEach(([x, z], at) => {
          crowd.setMatrixAt(at, new THREE.Matrix4().setPosition(x, 0, z));
          crowd.setColorAt(at, new THREE.Color(0xff0000));
        });
        stand.fog.applyTo(crowd, { mode: 'hide' });
        const camera = new THREE.OrthographicCamera(-16, 16, 10, -10, -9, 9).rotateX(-Math.PI / 2);
        const pixels = await stand.draw({ x: 0, y: 0, z: 0 }, () =>
          stand.renderer.render(stand.scene, camera),
        );
        const verdicts = places.map(([x, z]) => ({
          toAlly: Math.hypot(x - 14.5, z - 0.5),
          isDrawn: pixels[4 * (128 * (4 * z + 39) + 4 * x + 63)] > 0,
          isSeen: stand.world.perceive({ x: 0, y: 1.18, z: 0 }, { x, y: 1.18, z }, 9).visible,
        }));
        return JSON.stringify(verdicts);
      },
      scene,
    ).then(JSON.parse);
    const nearAlly = units.filter(({ toAlly }) => toAlly < 1.5).map(({ isDrawn }) => isDrawn);
    expect([...new Set(nearAlly)]).toEqual([true]);
    const wrong = units.filter(({ toAlly, isDrawn, isSeen }) => toAlly > 4 && isDrawn !== isSeen);
    expect(wrong.length).toBeLessThan(10);
  });
}
