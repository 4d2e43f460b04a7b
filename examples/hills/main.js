// A strategy map on hills: 4,000 units share their sight, and a ridge hides what is behind it.
import { SightWorld, TeamVision } from 'duskward/fog';
import { SurfaceFog } from 'duskward/fog/three';
import * as THREE from 'three';

const MAP = { width: 128, depth: 80 };
const ARMY = 2000;
const COMPANIES = 8;
const RANGE = 16;
/** Units a second. */
const SPEED = 14;

/** @type {(x: number, z: number) => number} */
function groundY(x, z) {
  const ridges = 1 - (Math.sin(x / 11 + Math.cos(z / 9)) * Math.cos(z / 15)) ** 2;
  return 8 * ridges ** 9 * (0.6 + 0.4 * Math.sin(x / 6) * Math.sin(z / 5));
}

const renderer = new THREE.WebGLRenderer({ antialias: true });
document.body.append(renderer.domElement);
const camera = new THREE.PerspectiveCamera(40);
camera.position.set(64, 74, 122);
camera.lookAt(64, 0, 44);
const sun = new THREE.DirectionalLight('#ffeecc', 2.6);
sun.position.set(-2, 1.4, 1);
const scene = new THREE.Scene().add(new THREE.HemisphereLight('white', 'black', 1), sun);

function fitWindow() {
  renderer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  // A window that is narrower than the map zooms out.
  camera.zoom = Math.min(1, camera.aspect / 1.9);
  camera.updateProjectionMatrix();
}
fitWindow();
addEventListener('resize', fitWindow);

// A PlaneGeometry that is laid flat lists its vertices as a terrain lists its heights.
const { width, depth } = MAP;
const land = new THREE.PlaneGeometry(width, depth, width, depth).rotateX(-Math.PI / 2);
const { position } = land.translate(width / 2, 0, depth / 2).attributes;
const heights = Array.from({ length: position.count }, (_, at) =>
  groundY(position.getX(at), position.getZ(at)),
);
heights.forEach((y, at) => position.setY(at, y));
const [grass, rock] = [new THREE.Color('#79a34f'), new THREE.Color('#d8cdb4')];
const colors = heights.flatMap((y) =>
  grass
    .clone()
    .lerp(rock, y / 8)
    .toArray(),
);
land.setAttribute('color', new THREE.Float32BufferAttribute(colors, 3));
const ground = new THREE.Mesh(
  land,
  new THREE.MeshLambertMaterial({ vertexColors: true, flatShading: true }),
);

const world = new SightWorld();
world.add({ shape: 'terrain', heights, columns: width + 1, cellSize: 1 });
const vision = new TeamVision({ world, ...MAP, maxRange: RANGE, groundY, targetHeight: 1 });

/**
 * Steps of the golden angle fill a disc evenly.
 * @type {(index: number, count: number, radius: number) => THREE.Vector3}
 */
const inDisc = (index, count, radius) =>
  new THREE.Vector3().setFromCylindricalCoords(
    radius * Math.sqrt(index / count),
    index * 2.39996,
    0,
  );

/** @type {(team: number, color: string, x: number, spread: number) => Army} */
function raise(team, color, x, spread) {
  const pawn = new THREE.ConeGeometry(0.22, 1, 5).translate(0, 0.5, 0);
  const mesh = new THREE.InstancedMesh(pawn, new THREE.MeshLambertMaterial({ color }), ARMY);
  mesh.frustumCulled = false;
  const units = Array.from({ length: ARMY }, (_, index) => {
    const post = inDisc(index % COMPANIES, COMPANIES, spread).add(
      inDisc(Math.floor(index / COMPANIES), ARMY / COMPANIES, 3),
    );
    const place = new THREE.Vector3(x, 0, depth / 2).add(post);
    return { post, place, id: vision.add(team, place.x, place.z, RANGE) };
  });
  return { mesh, units };
}
/** @typedef {{ mesh: THREE.InstancedMesh, units: { post: THREE.Vector3, place: THREE.Vector3, id: number }[] }} Army */
const [own, rivals] = [raise(0, 'dodgerblue', 24, 11), raise(1, 'red', 92, 30)];
scene.add(ground, own.mesh, rivals.mesh);

const viewer = vision.viewer(0);
// A radius of 0 gives the camera no sight of its own.
const fog = new SurfaceFog({ world, team: viewer.grid, radius: 0, maxOpacity: 0.55 });
fog.applyTo(ground);
fog.applyTo(rivals.mesh, { mode: 'hide' });

const goal = new THREE.Vector3(24, 0, depth / 2);
const raycaster = new THREE.Raycaster();
addEventListener('pointerdown', ({ clientX, clientY }) => {
  const clip = new THREE.Vector2((2 * clientX) / innerWidth - 1, 1 - (2 * clientY) / innerHeight);
  raycaster.setFromCamera(clip, camera);
  goal.copy(raycaster.intersectObject(ground)[0]?.point ?? goal).setY(0);
  goal.clamp(new THREE.Vector3(14, 0, 14), new THREE.Vector3(width - 14, 0, depth - 14));
});

const [output] = document.getElementsByTagName('output');
const [step, matrix] = [new THREE.Vector3(), new THREE.Matrix4()];
let lastMs = 0;
renderer.setAnimationLoop((nowMs) => {
  const seconds = Math.min((nowMs - lastMs) / 1000, 0.5);
  lastMs = nowMs;
  for (const { post, place, id } of own.units) {
    place.add(
      step
        .addVectors(goal, post)
        .sub(place)
        .clampLength(0, SPEED * seconds),
    );
    vision.move(id, place.x, place.z);
  }
  for (const { mesh, units } of [own, rivals]) {
    units.forEach(({ place: { x, z } }, index) =>
      mesh.setMatrixAt(index, matrix.setPosition(x, groundY(x, z), z)),
    );
    mesh.instanceMatrix.needsUpdate = true;
  }
  vision.update();
  viewer.update();
  output.value = String(
    rivals.units.filter(({ place }) => vision.sees(0, place.x, place.z)).length,
  );
  fog.update(camera, ground.position, seconds);
  renderer.render(scene, camera);
});
