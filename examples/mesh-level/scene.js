// A small keep, built in code. A level from GLTFLoader would serve as well.
import * as THREE from 'three';

export const renderer = new THREE.WebGLRenderer({ antialias: true });
document.body.append(renderer.domElement);
export const camera = new THREE.PerspectiveCamera(55);
const sun = new THREE.DirectionalLight('#ffe9c8', 2);
sun.position.set(3, 6, 4);
export const scene = new THREE.Scene().add(
  new THREE.HemisphereLight('#dde8ff', '#665544', 1.6),
  sun,
);
scene.background = new THREE.Color('#5d7cab');

function fitWindow() {
  renderer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
}
fitWindow();
addEventListener('resize', fitWindow);

/** @type {(geometry: THREE.BufferGeometry, color: string, x: number, z: number) => THREE.Mesh} */
function meshAt(geometry, color, x, z) {
  const material = new THREE.MeshLambertMaterial({ color, flatShading: true });
  return new THREE.Mesh(geometry, material).translateX(x).translateZ(z);
}

/** A wall 16 long, with an arch between two windows. No box could stand in for it. */
function archedWall() {
  const face = new THREE.Shape().moveTo(-8, 0).lineTo(-1.3, 0);
  face.absarc(0, 1.9, 1.3, Math.PI, 0, true).lineTo(1.3, 0);
  face.lineTo(8, 0).lineTo(8, 3.8).lineTo(-8, 3.8);
  for (const x of [-4.5, 4.5])
    face.holes.push(new THREE.Path().absarc(x, 1.5, 0.9, 0, 2 * Math.PI));
  return new THREE.ExtrudeGeometry(face, { depth: 0.6, bevelEnabled: false }).translate(0, 0, -0.3);
}

export const level = new THREE.Group();
level.add(meshAt(new THREE.CircleGeometry(60, 24).rotateX(-Math.PI / 2), '#7d9b5a', 0, 0));
for (const z of [0, -16]) level.add(meshAt(archedWall(), '#cdbfa3', 0, z));
for (const x of [-8, 8]) {
  level.add(meshAt(archedWall(), '#cdbfa3', x, -8).rotateY(Math.PI / 2));
  const tower = new THREE.CylinderGeometry(1.2, 1.4, 5, 8).translate(0, 2.5, 0);
  const roof = new THREE.ConeGeometry(1.7, 2, 8).translate(0, 6, 0);
  for (const z of [0, -16])
    level.add(meshAt(tower, '#b9ab90', x, z), meshAt(roof, '#4f6584', x, z));
}
for (const [x, z] of [
  [-5, 7],
  [4, 5],
  [11, 9],
  [-13, 2],
  [4, -10],
  [15, -6],
])
  level.add(meshAt(new THREE.DodecahedronGeometry(1.3).translate(0, 0.7, 0), '#9a9a94', x, z));

/** It turns about its hinge. */
export const door = meshAt(
  new THREE.BoxGeometry(2.6, 3.2, 0.15).translate(1.3, 1.6, 0),
  '#7a4e2a',
  -1.3,
  0,
);

const figure = new THREE.CapsuleGeometry(0.35, 0.9, 2, 7).translate(0, 0.8, 0);
export const player = meshAt(figure, 'orange', 0, 10);
export const guards = [-4, 0, 1.5].map((x, index) => meshAt(figure, 'red', x, -6 - 3 * index));
scene.add(level, door, player, ...guards);
