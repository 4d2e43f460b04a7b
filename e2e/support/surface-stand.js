// Runs in the page, where `three` and `surface-fog` are those of the renderer under test.
import { ExploredMap, SightWorld, TeamVision } from 'duskward/fog';
import { SurfaceFog } from 'surface-fog';

const THREE = await import('three');

export { SurfaceFog, THREE };

const MAP = { width: 40, depth: 40, originX: -20, originZ: -20 };
const [WIDTH, HEIGHT] = [128, 80];
const isNodes = 'WebGPURenderer' in THREE;

export const renderer = new THREE[isNodes ? 'WebGPURenderer' : 'WebGLRenderer']();
if (isNodes) await renderer.init();
renderer.setSize(WIDTH, HEIGHT);
renderer.shadowMap.enabled = true;
const copy = new OffscreenCanvas(WIDTH, HEIGHT).getContext('2d', { willReadFrequently: true });

export const camera = new THREE.PerspectiveCamera(55, WIDTH / HEIGHT, 0.1, 500);
export let scene, world, explored, fog;

export const basic = (color, more) => new THREE.MeshBasicMaterial({ color, ...more });
export const flat = (width, depth) => new THREE.PlaneGeometry(width, depth).rotateX(-Math.PI / 2);

export function add(object, x = 0, y = 0, z = 0) {
  object.position.set(x, y, z);
  scene.add(object);
  return object;
}

function teamOf({ x, z, range }) {
  const vision = new TeamVision({ world, ...MAP, maxRange: range });
  vision.add(0, x, z, range);
  const viewer = vision.viewer(0);
  viewer.update();
  return viewer.grid;
}

/** `boxes` are blockers that are drawn too, in `tone`, as is a ground at the height of `at`. */
export function setUp({
  boxes = [],
  blockers = [],
  options = {},
  tone = 0xffffff,
  at = [0, 0, 0],
}) {
  fog?.dispose();
  renderer.toneMapping = THREE.NoToneMapping;
  scene = new THREE.Scene();
  scene.background = new THREE.Color(0x0000ff);
  world = new SightWorld();
  for (const blocker of [...boxes, ...blockers]) world.add(blocker);
  if (tone !== null) add(new THREE.Mesh(flat(80, 80), basic(tone)), ...at).name = 'ground';
  for (const { x, z, halfX, halfZ, minY, maxY } of boxes) {
    const geometry = new THREE.BoxGeometry(2 * halfX, maxY - minY, 2 * halfZ);
    add(new THREE.Mesh(geometry, basic(tone)), x, (minY + maxY) / 2, z);
  }
  const { ally, exploredWestOf, ...settings } = options;
  if (ally) settings.team = teamOf(ally);
  if (exploredWestOf !== undefined) {
    explored = settings.explored = new ExploredMap({ world, ...MAP });
    const xOf = (cell) => MAP.originX + ((cell % explored.columns) + 0.5) * explored.cellSize;
    explored.load(explored.data.map((_, cell) => (xOf(cell) < exploredWestOf ? 255 : 0)));
  }
  fog = new SurfaceFog({ world, color: '#000', ...settings });
}

/** Looks toward -Z at a point, from `pitch` degrees above the level. */
export function aim({ pitch, distance = 22, at = [0, 0, 0] }) {
  camera.rotation.set(-THREE.MathUtils.degToRad(pitch), 0, 0);
  camera.position.set(...at);
  camera.translateZ(distance).updateMatrixWorld();
}

/** Red, green, blue and alpha, top row first. */
export async function draw(eyes, render = () => renderer.render(scene, camera)) {
  // WebGPURenderer draws a shadow map once in an animation frame.
  await new Promise(requestAnimationFrame);
  fog.update(camera, eyes, 1);
  renderer.info.reset();
  render();
  copy.drawImage(renderer.domElement, 0, 0);
  return copy.getImageData(0, 0, WIDTH, HEIGHT).data;
}

export const drawCalls = () => renderer.info.render[isNodes ? 'drawCalls' : 'calls'];

export function colorAt(pixels, x, y, z) {
  const clip = new THREE.Vector3(x, y, z).project(camera);
  const column = Math.floor(((1 + clip.x) / 2) * WIDTH);
  const at = 4 * (Math.floor(((1 - clip.y) / 2) * HEIGHT) * WIDTH + column);
  return [...pixels.subarray(at, at + 3)];
}

/** Each pixel's colour, with the place and normal of what it shows. Outlines are left out. */
export function survey(pixels) {
  const caster = new THREE.Raycaster();
  const hitAt = (column, row) => {
    caster.setFromCamera({ x: (2 * column) / WIDTH - 1, y: 1 - (2 * row) / HEIGHT }, camera);
    return caster.intersectObjects(scene.children)[0];
  };
  const faceOf = (hit) => hit && [hit.object.id, ...hit.face.normal].join();
  const samples = [];
  for (let index = 0; index < WIDTH * HEIGHT; index++) {
    const [column, row] = [(index % WIDTH) + 0.5, Math.floor(index / WIDTH) + 0.5];
    const hit = hitAt(column, row);
    if ([-0.1, 0.1].some((by) => faceOf(hitAt(column + by, row + by / 2)) !== faceOf(hit)))
      continue;
    const color = [...pixels.subarray(4 * index, 4 * index + 3)];
    samples.push({ color, place: hit?.point, normal: hit?.face.normal });
  }
  // Playwright takes far longer to send objects than text.
  return JSON.stringify(samples);
}
