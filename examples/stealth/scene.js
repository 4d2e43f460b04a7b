// Stands in for your game: an ordinary Three.js scene that knows nothing of fog or senses.
import * as THREE from 'three';

export const renderer = new THREE.WebGLRenderer({ antialias: true });
renderer.localClippingEnabled = true;
document.body.append(renderer.domElement);
export const camera = new THREE.PerspectiveCamera(35);

function fitWindow() {
  renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
  renderer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  // A tall window looks along the yard, and a wide one across it.
  const isTall = camera.aspect < 1;
  camera.position.set(isTall ? -14 : 0, 40, isTall ? 0 : 14);
  camera.lookAt(0, 0, 0);
  camera.zoom = isTall ? Math.min(0.7, camera.aspect * 1.08) : Math.min(1.05, camera.aspect * 0.72);
  camera.updateProjectionMatrix();
}
fitWindow();
addEventListener('resize', fitWindow);

const sun = new THREE.DirectionalLight('white', 1.6);
sun.position.set(-1, 3, 2);
export const scene = new THREE.Scene().add(sun, new THREE.AmbientLight('white', 1.1));
scene.background = new THREE.Color('#0b111c');

/** @type {(geometry: THREE.BufferGeometry, color: string, x: number, z: number) => THREE.Mesh} */
function place(geometry, color, x, z) {
  const mesh = new THREE.Mesh(
    geometry,
    new THREE.MeshLambertMaterial({ color, flatShading: true }),
  );
  mesh.position.set(x, 0, z);
  scene.add(mesh);
  return mesh;
}

const ground = place(new THREE.PlaneGeometry(32, 20).rotateX(-Math.PI / 2), '#7d8286', 0, 0);
// Each is x, z, width and depth.
export const walls = [
  [0, -10, 32.6, 0.6],
  [0, 10, 32.6, 0.6],
  [-16, 0, 0.6, 20],
  [16, 0, 0.6, 20],
  [-9, 6.5, 0.8, 7],
  [-9, -5, 0.8, 4],
  [-4, 1, 1.4, 1.4],
  [0, 5.5, 4, 0.8],
  [1, -2, 1.4, 1.4],
  [5, -7.5, 0.8, 5],
  [6, 3, 1.4, 1.4],
  [11, -3, 3, 0.8],
].map(([x, z, width, depth]) =>
  place(new THREE.BoxGeometry(width, 1.6, depth).translate(0, 0.8, 0), '#a59c8b', x, z),
);
export const gold = place(new THREE.OctahedronGeometry(0.7).translate(0, 0.9, 0), 'gold', 13, -7);
// The goal shines through the fog.
gold.material = new THREE.MeshLambertMaterial({
  color: 'gold',
  emissive: '#a60',
  transparent: true,
});
gold.renderOrder = 1002;

/** @type {(color: string) => THREE.Mesh} */
export function addFigure(color) {
  const cloak = place(new THREE.ConeGeometry(0.55, 1.5, 7).translate(0, 0.75, 0), color, 0, 0);
  return cloak.add(place(new THREE.IcosahedronGeometry(0.3).translate(0, 1.5, 0), 'wheat', 0, 0));
}

const raycaster = new THREE.Raycaster();
/** @type {(event: PointerEvent) => THREE.Vector3 | undefined} */
export function groundUnder({ clientX, clientY }) {
  const clip = new THREE.Vector2((2 * clientX) / innerWidth - 1, 1 - (2 * clientY) / innerHeight);
  raycaster.setFromCamera(clip, camera);
  return raycaster.intersectObject(ground)[0]?.point;
}
