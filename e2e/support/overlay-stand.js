// Runs in the page: black fog over white, so that a pixel's darkness is the fog's alpha.
import { ExploredMap, SightWorld, TeamVision } from 'duskward/fog';
import { FogOverlay } from 'duskward/fog/three';
import * as THREE from 'three';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';

const renderer = new THREE.WebGLRenderer();
const scene = new THREE.Scene();
const MAP = { width: 40, depth: 40, originX: -20, originZ: -20 };
let fog;
let team;

function teamOf(world, { x, z, range }) {
  const vision = new TeamVision({ world, ...MAP, maxRange: range });
  const unit = vision.add(0, x, z, range);
  const viewer = vision.viewer(0);
  viewer.update();
  return { vision, unit, viewer };
}

export function moveAlly({ x, z }) {
  team.vision.move(team.unit, x, z);
  team.viewer.update();
}

export function setUp({ blockers, options, seen }) {
  fog?.dispose();
  const world = new SightWorld();
  for (const blocker of blockers) world.add(blocker);
  // All explored to the byte `seen`.
  const explored = seen === undefined ? undefined : new ExploredMap({ world, ...MAP });
  explored?.load(explored.data.map(() => seen));
  const { ally, highNorthOf, heights } = options;
  team = ally && teamOf(world, ally);
  if (highNorthOf !== undefined) heights.groundY = (_, z) => (z < highNorthOf ? 1.6 : 0);
  fog = new FogOverlay({ world, explored, team: team?.viewer.grid, color: '#000', ...options });
  scene.add(fog.mesh);
}

/** `camera` is a camera's `toJSON()`. Returns one channel (red, unless given), bottom row first, in base 64. */
export function draw({
  camera: json,
  feet,
  width,
  height,
  ratio = 1,
  isEnabled = true,
  seconds = 1 / 60,
  lights,
  background = 0xffffff,
  channel = 0,
}) {
  const camera = new THREE.ObjectLoader().parse(json);
  camera.updateProjectionMatrix();
  renderer.setDrawingBufferSize(width, height, ratio);
  fog.enabled = isEnabled;
  renderer.setClearColor(background);
  if (lights) fog.setLights(lights);
  fog.update(camera, feet, seconds);
  renderer.render(scene, camera);

  const gl = renderer.getContext();
  const [columns, rows] = [gl.drawingBufferWidth, gl.drawingBufferHeight];
  const pixels = new Uint8Array(columns * rows * 4);
  gl.readPixels(0, 0, columns, rows, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  const reds = pixels.filter((_, index) => index % 4 === channel);
  return {
    columns,
    rows,
    reds: btoa(Array.from(reds, (byte) => String.fromCharCode(byte)).join('')),
    corner: [...pixels.subarray(0, 3)],
    drawCalls: renderer.info.render.calls,
  };
}

/** How a program may draw the scene. Each is given a camera that looks straight down. */
const WAYS = {
  plainly: (camera) => renderer.render(scene, camera),
  'through a composer'(camera) {
    const composer = new EffectComposer(renderer);
    composer.addPass(new RenderPass(scene, camera));
    composer.addPass(new OutputPass());
    composer.render();
    composer.dispose();
  },
  'with a camera that the update was not given'(camera) {
    fog.update(new THREE.PerspectiveCamera(), new THREE.Vector3(), 0);
    renderer.render(scene, camera);
  },
  'under a scaled and mirrored parent'(camera) {
    const [rig, mirror] = [new THREE.Group().add(camera), new THREE.Group().add(fog.mesh)];
    rig.scale.setScalar(3);
    camera.position.divideScalar(3);
    mirror.scale.set(-2, 2, 2);
    fog.update(camera, new THREE.Vector3(), 0);
    renderer.render(scene.add(mirror), camera);
  },
  'with an override material'(camera) {
    scene.overrideMaterial = new THREE.MeshBasicMaterial({ color: 0, side: THREE.DoubleSide });
    fog.mesh.rotation.x = 1;
    renderer.render(scene, camera);
    scene.overrideMaterial = null;
  },
};

/** The green of each pixel, over a plain background. */
export function drawIn({ way, camera: json, background }) {
  const camera = new THREE.ObjectLoader().parse(json);
  camera.updateProjectionMatrix();
  renderer.setDrawingBufferSize(40, 20, 1);
  scene.background = new THREE.Color(background);
  fog.update(camera, new THREE.Vector3(), 1 / 60);
  WAYS[way](camera);
  scene.background = null;
  const gl = renderer.getContext();
  const pixels = new Uint8Array(40 * 20 * 4);
  gl.readPixels(0, 0, 40, 20, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return [...pixels.filter((_, index) => index % 4 === 1)];
}
