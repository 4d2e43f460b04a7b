// Runs in the page: times the overlay's one draw beside a five-tap shader's, on the same frame.
import { ExploredMap, SightWorld, TeamVision } from 'duskward/fog';
import { FogOverlay } from 'duskward/fog/three';
import * as THREE from 'three';

const FRAMES_PER_SAMPLE = 4;
const renderer = new THREE.WebGLRenderer();
renderer.setClearColor(0xffffff);
const fiveTap = await (await fetch('/bench/peers/five-tap.frag.glsl')).text();

/** The game's camera: the same pitch, and the same area of ground. */
function cameraOver({ x, z }, width, height) {
  const [across, up] = [width, height].map((side) => (13.5 * side) / Math.sqrt(width * height));
  const camera = new THREE.OrthographicCamera(-across, across, up, -up, 1, 200);
  camera.position.set(x, 85, z + 53);
  camera.lookAt(x, 0, z);
  return camera;
}

/** Reading a pixel waits for the frames to be finished. */
function timeFrames(fog, camera, feet) {
  const gl = renderer.getContext();
  const start = performance.now();
  for (let frame = 0; frame < FRAMES_PER_SAMPLE; frame++) {
    fog.update(camera, feet, 0);
    renderer.render(fog.mesh, camera);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  }
  return (performance.now() - start) / FRAMES_PER_SAMPLE;
}

function meanDarkness(width, height) {
  const gl = renderer.getContext();
  const pixels = new Uint8Array(width * height * 4);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  const reds = pixels.filter((_, index) => index % 4 === 0);
  return 1 - reds.reduce((sum, red) => sum + red, 0) / reds.length / 255;
}

/** A team that sees every cell of the map, or none. */
function teamGrid(map, seesAll) {
  const vision = new TeamVision({ world: new SightWorld(), ...map, maxRange: 48 });
  if (seesAll) vision.add(0, map.originX + map.width / 2, map.originZ + map.depth / 2, 48);
  const viewer = vision.viewer(0);
  viewer.update();
  return viewer.grid;
}

/** Returns each contender's frame times in milliseconds, and how dark its picture is. */
export function race({ blockers, feet, width, height, rounds }) {
  const world = new SightWorld();
  for (const blocker of blockers) world.add(blocker);
  const heights = { width: 64, depth: 64, originX: feet.x - 32, originZ: feet.z - 32 };
  const explored = new ExploredMap({ world, ...heights });
  explored.look({ ...feet, y: 1.18 });
  const teams = [true, false].map((seesAll) => ({ team: teamGrid(heights, seesAll) }));
  const overlays = [{}, {}, { heights }, { explored }, ...teams].map(
    (options) => new FogOverlay({ world, ...options }),
  );
  const [flat, peer, tall, dark, lit, unlit] = overlays;
  peer.mesh.material.fragmentShader = fiveTap;
  renderer.setSize(width, height);
  const camera = cameraOver(feet, width, height);

  const results = Object.entries({ flat, peer, tall, dark, lit, unlit }).map(([name, fog]) => {
    timeFrames(fog, camera, feet);
    return { name, fog, darkness: meanDarkness(width, height), times: [] };
  });
  for (let round = 0; round < rounds; round++) {
    for (const { fog, times } of results) times.push(timeFrames(fog, camera, feet));
  }
  for (const fog of overlays) fog.dispose();
  return Object.fromEntries(
    results.map(({ name, darkness, times }) => [name, { darkness, times }]),
  );
}

export function rendererName() {
  const gl = renderer.getContext();
  return gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL);
}
