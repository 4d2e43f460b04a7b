// Draws an explored map's texture, texel for pixel, and counts what is uploaded.
import { ExploredMap, SightWorld } from 'duskward/fog';

const THREE = await import('three');
const fogs = await import('surface-fog');

// An odd width, so that rows do not start on a multiple of four bytes, and the last tiles overlap.
const SIZE = 201;
const TILE = 64;
const world = new SightWorld();
const explored = new ExploredMap({ world, width: SIZE, depth: SIZE, grain: 0.5 });
const camera = new THREE.OrthographicCamera(-1, 1, -1, 1, -1, 1);
const quadOf = (map) =>
  new THREE.Mesh(
    new THREE.PlaneGeometry(2, 2),
    new THREE.MeshBasicMaterial({ map, side: THREE.DoubleSide }),
  );
const fogged = new THREE.Scene().add(quadOf(null));
const copy = new OffscreenCanvas(SIZE, SIZE).getContext('2d', { willReadFrequently: true });
const renderers = [];
let fog, shown, uploaded;

/** Of the fog's textures, only the map and its tiles are of these sizes. */
function countUploads(api, method) {
  const upload = api[method];
  api[method] = function (...given) {
    const bytes = given.find((each) => each instanceof Uint8Array)?.length;
    if (bytes === SIZE ** 2 || bytes === TILE ** 2) uploaded += bytes;
    upload.apply(this, given);
  };
}

countUploads(WebGL2RenderingContext.prototype, 'texSubImage2D');
countUploads(GPUQueue.prototype, 'writeTexture');

async function makeRenderer() {
  const renderer = new (THREE.WebGPURenderer ?? THREE.WebGLRenderer)();
  await renderer.init?.();
  renderer.setSize(SIZE, SIZE);
  renderer.outputColorSpace = THREE.LinearSRGBColorSpace;
  return renderer;
}

export function setUp(name) {
  fog = new fogs[name]({ world, explored });
  if (fog.mesh) fogged.add(fog.mesh);
  else fog.applyTo(fogged);
  shown = quadOf(fog.exploredTexture);
  uploaded = 0;
}

/** The discs are revealed in one frame, which is not drawn. */
export function revealTogether(places) {
  for (const [x, z, radius = 5] of places) explored.reveal(x, z, 2, radius);
  fog.update(camera, { x: 0, y: 0, z: 0 }, 0);
}

export function reveal(places) {
  for (const place of places) revealTogether([place]);
}

/** Returns the bytes uploaded since the last draw, and how many texels differ from the map. */
export async function draw({ by = 0, withFog = true }) {
  const renderer = (renderers[by] ??= await makeRenderer());
  if (withFog) renderer.render(fogged, camera);
  renderer.render(shown, camera);
  copy.drawImage(renderer.domElement, 0, 0);
  const pixels = copy.getImageData(0, 0, SIZE, SIZE).data;
  const wrong = explored.data.filter((byte, cell) => byte !== pixels[4 * cell]).length;
  const sent = uploaded;
  uploaded = 0;
  return { sent, wrong };
}

export const disposeRenderer = () => renderers[0].dispose();

export async function loseAndRestoreContext() {
  const [renderer] = renderers;
  const event = (name) =>
    new Promise((resolve) => renderer.domElement.addEventListener(name, () => setTimeout(resolve)));
  renderer.forceContextLoss();
  await event('webglcontextlost');
  renderer.forceContextRestore();
  await event('webglcontextrestored');
}
