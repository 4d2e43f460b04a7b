// Stands in for your game: an ordinary Three.js scene that knows nothing of fog.
import * as THREE from 'three';

/** @type {(geometry: THREE.BufferGeometry, color: string, x: number, z: number) => THREE.Mesh} */
function mesh(geometry, color, x, z) {
  const made = new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ color }));
  made.position.set(x, 0, z);
  return made;
}

export const renderer = new THREE.WebGLRenderer({ antialias: true });
document.body.append(renderer.domElement);

export const camera = new THREE.PerspectiveCamera(45);
camera.position.set(0, 30, 18);
camera.lookAt(0, 0, 0);

// The fog needs nothing on a resize: it follows the camera.
function fitWindow() {
  renderer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  // A narrow window zooms out, so that it shows the whole scene.
  camera.zoom = Math.min(1, camera.aspect);
  camera.updateProjectionMatrix();
}
fitWindow();
addEventListener('resize', fitWindow);

const body = new THREE.CapsuleGeometry(0.45, 0.9).translate(0, 0.9, 0);
export const player = mesh(body, 'orange', -3, 0);
export const enemy = mesh(body, 'red', 6, 0);

const block = new THREE.BoxGeometry(1, 3, 5).translate(0, 1.5, 0);
export const walls = new THREE.Group();
walls.add(mesh(block, 'wheat', 2, 0), mesh(block, 'wheat', -7, -5).rotateY(-0.8));

const sun = new THREE.DirectionalLight('white', 2);
sun.position.set(-1, 3, 2);
const ground = mesh(new THREE.PlaneGeometry(200, 200).rotateX(-Math.PI / 2), 'darkseagreen', 0, 0);
export const scene = new THREE.Scene();
scene.add(new THREE.AmbientLight(), sun, ground, walls, player, enemy);

const raycaster = new THREE.Raycaster();
/** @param {PointerEvent} event */
function followPointer({ clientX, clientY }) {
  const clip = new THREE.Vector2((2 * clientX) / innerWidth - 1, 1 - (2 * clientY) / innerHeight);
  raycaster.setFromCamera(clip, camera);
  player.position.copy(raycaster.intersectObject(ground)[0]?.point ?? player.position);
}
addEventListener('pointerdown', followPointer);
addEventListener('pointermove', followPointer);
