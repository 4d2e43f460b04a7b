// A strategy view: no hero, a squad that shares its sight, and ground that stays explored.
import { ExploredMap, SightWorld, TeamVision } from 'duskward/fog';
import { blockersFromBounds, FogOverlay, hideByLayers, restoreLayers } from 'duskward/fog/three';
import * as THREE from 'three';

const MAP = { width: 64, depth: 40 };
const RANGE = 9;
/** Units a second. */
const SPEED = 12;

const renderer = new THREE.WebGLRenderer();
document.body.append(renderer.domElement);
const camera = new THREE.PerspectiveCamera(40);
camera.position.set(32, 58, 46);
camera.lookAt(32, 0, 21);
const scene = new THREE.Scene().add(new THREE.HemisphereLight('white', 'black', 3));

function fitWindow() {
  renderer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  // A window that is narrower than the map zooms out.
  camera.zoom = Math.min(1, camera.aspect / (MAP.width / MAP.depth));
  camera.updateProjectionMatrix();
}
fitWindow();
addEventListener('resize', fitWindow);

/** @type {(geometry: THREE.BufferGeometry, color: string, x: number, z: number) => THREE.Mesh} */
function place(geometry, color, x, z) {
  const mesh = new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ color }));
  mesh.position.set(x, 0, z);
  scene.add(mesh);
  return mesh;
}

const ground = place(new THREE.PlaneGeometry(64, 40).rotateX(-Math.PI / 2), 'olivedrab', 32, 20);
const world = new SightWorld();
const house = new THREE.BoxGeometry(4, 3, 4).translate(0, 1.5, 0);
for (let index = 0; index < 12; index++) {
  const mesh = place(house, 'tan', 6 + (index % 6) * 10, index < 6 ? 12 : 28);
  for (const blocker of blockersFromBounds(mesh)) world.add(blocker);
}

const vision = new TeamVision({ world, ...MAP, maxRange: RANGE });
const pawn = new THREE.ConeGeometry(0.7, 2).translate(0, 1, 0);
const squad = [-3, 0, 3].map((aside) => {
  const { position } = place(pawn, 'dodgerblue', 10, 20 + aside);
  return { position, aside, unit: vision.add(0, position.x, position.z, RANGE) };
});
const rivals = [18, 20, 22].map((z) => place(pawn, 'red', 52, z));

const viewer = vision.viewer(0);
const explored = new ExploredMap({ world, ...MAP });
// A radius of 0 gives the camera no sight of its own.
const fog = new FogOverlay({ world, team: viewer.grid, explored, heights: MAP, radius: 0 });
scene.add(fog.mesh);

const goal = new THREE.Vector3(10, 0, 20);
const raycaster = new THREE.Raycaster();
addEventListener('pointerdown', ({ clientX, clientY }) => {
  const clip = new THREE.Vector2((2 * clientX) / innerWidth - 1, 1 - (2 * clientY) / innerHeight);
  raycaster.setFromCamera(clip, camera);
  goal.copy(raycaster.intersectObject(ground)[0]?.point ?? goal);
});

const [output] = document.getElementsByTagName('output');
const step = new THREE.Vector3();
let lastMs = 0;
renderer.setAnimationLoop((nowMs) => {
  const seconds = Math.min((nowMs - lastMs) / 1000, 0.5);
  lastMs = nowMs;
  for (const { position, aside, unit } of squad) {
    step.set(goal.x, 0, goal.z + aside).sub(position);
    position.add(step.clampLength(0, SPEED * seconds));
    vision.move(unit, position.x, position.z);
  }
  vision.update();
  viewer.update();
  explored.revealSeen(viewer.grid);

  let inSight = 0;
  for (const rival of rivals) {
    const isSeen = vision.sees(0, rival.position.x, rival.position.z);
    if (isSeen) restoreLayers(rival);
    else hideByLayers(rival);
    inSight += Number(isSeen);
  }
  output.value = String(inSight);
  fog.update(camera, ground.position, seconds);
  renderer.render(scene, camera);
});
