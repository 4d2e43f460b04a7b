// A whole program that shows one model as the lab has it.
import type { Vector3 } from 'three';
import { overlaySettingsOf, type Tuning } from '../../content/tuning.js';
import type { Heightmap, MeshModel, Model } from './model.js';
import type { Placed, Placing } from './placing.js';

export interface ShownModel {
  /** From the page that runs the program. */
  fileName: string;
  model: Model;
  placing: Placing;
  placed: Placed;
  feet: Vector3;
  /** The height above which nothing is drawn, or Infinity. */
  cutY: number;
}

const listed = (point: Vector3) =>
  point
    .toArray()
    .map((value) => Number(value.toFixed(3)))
    .join(', ');
const addon = (name: string, path = `loaders/${name}.js`) =>
  `import { ${name} } from 'three/addons/${path}';`;
/** A file's name may hold quotes, or a # that would end an address. */
const addressOf = (path: string) =>
  JSON.stringify(path.split(/[/\\]/).map(encodeURIComponent).join('/'));

function loadingOf({ format, usesMeshopt, materialsPath }: MeshModel, address: string) {
  if (format === 'gltf') {
    const decoder = addon('MeshoptDecoder', 'libs/meshopt_decoder.module.js');
    return {
      imports: [addon('GLTFLoader'), ...(usesMeshopt ? [decoder] : [])],
      lines: [
        `const loader = new GLTFLoader()${usesMeshopt ? '.setMeshoptDecoder(MeshoptDecoder)' : ''};`,
        `const level = (await loader.loadAsync(${address})).scene;`,
      ],
    };
  }
  const materials = materialsPath && addressOf(materialsPath);
  return {
    imports: [addon('OBJLoader'), ...(materials ? [addon('MTLLoader')] : [])],
    lines: [
      'const loader = new OBJLoader();',
      ...(materials ? [`loader.setMaterials(await new MTLLoader().loadAsync(${materials}));`] : []),
      `const level = await loader.loadAsync(${address});`,
    ],
  };
}

function meshCode(model: MeshModel, { fileName, placing, placed }: ShownModel) {
  const { imports, lines } = loadingOf(model, addressOf(fileName));
  const { position } = placed.root;
  if (placing.scale !== 1) lines.push(`level.scale.setScalar(${placing.scale});`);
  if (placing.up === 'Z') lines.push('level.rotation.x = -Math.PI / 2;');
  if (position.length() > 0) lines.push(`level.position.set(${listed(position)});`);
  lines.push('for (const blocker of blockersFromMeshes(level)) world.add(blocker);');
  return {
    imports: [`import { blockersFromMeshes, SurfaceFog } from 'duskward/fog/three';`, ...imports],
    lines,
  };
}

function heightmapCode({ columns, rows }: Heightmap, { fileName, placing }: ShownModel) {
  return {
    imports: [`import { SurfaceFog } from 'duskward/fog/three';`],
    lines: [
      `const [columns, rows, width, height] = [${columns}, ${rows}, ${placing.width}, ${placing.height}];`,
      `const picture = await new THREE.ImageLoader().loadAsync(${addressOf(fileName)});`,
      `const context = new OffscreenCanvas(columns, rows).getContext('2d');`,
      'context.drawImage(picture, 0, 0, columns, rows);',
      'const { data } = context.getImageData(0, 0, columns, rows);',
      'const heights = Float32Array.from(',
      '  { length: columns * rows },',
      '  (_, at) => ((data[4 * at] + data[4 * at + 1] + data[4 * at + 2]) / 765) * height,',
      ');',
      'const cellSize = width / (columns - 1);',
      `world.add({ shape: 'terrain', heights, columns, cellSize });`,
      'const depth = cellSize * (rows - 1);',
      'const land = new THREE.PlaneGeometry(width, depth, columns - 1, rows - 1);',
      'land.rotateX(-Math.PI / 2).translate(width / 2, 0, depth / 2);',
      'heights.forEach((y, at) => land.attributes.position.setY(at, y));',
      'land.computeVertexNormals();',
      `const level = new THREE.Mesh(land, new THREE.MeshLambertMaterial({ color: '#8fae74' }));`,
    ],
  };
}

export function modelCode(shown: ShownModel, tuning: Tuning): string {
  const { model, feet, cutY, placed } = shown;
  const { imports, lines } =
    model.format === 'heightmap' ? heightmapCode(model, shown) : meshCode(model, shown);
  const { color, ...settings } = overlaySettingsOf(tuning);
  const options = Object.entries({ ...settings, color: `'${color}'` });
  const far = Math.ceil(4 * placed.bounds.min.distanceTo(placed.bounds.max) + 100);
  const cut = `renderer.clippingPlanes = [new THREE.Plane(new THREE.Vector3(0, -1, 0), ${cutY.toFixed(2)})]; // No roof.`;
  return [
    '// Serve the model’s files beside the page.',
    `import * as THREE from 'three';`,
    `import { SightWorld } from 'duskward/fog';`,
    ...imports,
    addon('OrbitControls', 'controls/OrbitControls.js'),
    '',
    `const world = new SightWorld({ padding: ${tuning.padding} });`,
    ...lines,
    '',
    'const fog = new SurfaceFog({',
    '  world,',
    ...options.map(([name, value]) => `  ${name}: ${value},`),
    '});',
    'fog.applyTo(level);',
    `const feet = new THREE.Vector3(${listed(feet)}); // Your player’s position.`,
    '',
    'const renderer = new THREE.WebGLRenderer({ antialias: true });',
    'renderer.setSize(innerWidth, innerHeight);',
    ...(Number.isFinite(cutY) ? [cut] : []),
    'document.body.append(renderer.domElement);',
    `const sun = new THREE.DirectionalLight('white', 1.7);`,
    'sun.position.set(-5, 9, 3);',
    `const scene = new THREE.Scene().add(level, sun, new THREE.HemisphereLight('white', 'grey', 1.5));`,
    `const camera = new THREE.PerspectiveCamera(40, innerWidth / innerHeight, 0.5, ${far});`,
    'camera.position.set(0, 40, 25).add(feet);',
    'const controls = new OrbitControls(camera, renderer.domElement);',
    'controls.target.copy(feet);',
    'const timer = new THREE.Timer();',
    'renderer.setAnimationLoop(() => {',
    '  controls.update();',
    '  fog.update(camera, feet, timer.update().getDelta());',
    '  renderer.render(scene, camera);',
    '});',
    '',
  ].join('\n');
}
