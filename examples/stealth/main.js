// A thief with a torch, and guards who look and listen.
import { Senses, SightWorld } from 'duskward/fog';
import { blockersFromBounds, FogOverlay, hideByLayers, restoreLayers } from 'duskward/fog/three';
import * as THREE from 'three';
import { addFigure, camera, gold, groundUnder, renderer, scene, walls } from './scene.js';

const EYE_HEIGHT = 1.18;
const START = new THREE.Vector3(-13, 0, 0);
/** Units a second. */
const SPEED = 5;
const GUARD = { range: 9, fieldOfView: 1.3, noticeSeconds: 0.4, farNoticeSeconds: 1.2 };

const world = new SightWorld();
for (const blocker of walls.flatMap(blockersFromBounds)) world.add(blocker);
const senses = new Senses({ world, levelLines: true });
const fog = new FogOverlay({ world, lantern: 0.8, wallWeight: 0.9 });
scene.add(fog.mesh);

const guards = [
  { x: -3, z: -5, facing: 1 },
  { x: 4, z: 7, facing: 4.5 },
  { x: 10, z: 0, facing: 0 },
].map((post) => {
  const figure = addFigure('crimson');
  figure.position.set(post.x, 0, post.z);
  const clippingPlanes = [new THREE.Plane(), new THREE.Plane()];
  const paint = new THREE.MeshBasicMaterial({
    transparent: true,
    depthWrite: false,
    clippingPlanes,
  });
  // An outline holds the whole circle, so you need a new one only when a guard or a blocker moves.
  const eye = { ...post, y: EYE_HEIGHT };
  const outline = world.outline(eye, GUARD.range);
  const points = Array.from({ length: outline.length / 2 }, (_, at) => {
    return new THREE.Vector2(outline[at * 2], -outline[at * 2 + 1]);
  });
  const shape = new THREE.ShapeGeometry(new THREE.Shape(points)).rotateX(-Math.PI / 2);
  const cone = new THREE.Mesh(shape, paint);
  cone.position.y = 0.05;
  cone.renderOrder = fog.mesh.renderOrder + 1;
  scene.add(cone);
  /** @type {import('duskward/fog').Contact[]} */
  const contacts = [];
  return { ...GUARD, ...eye, contacts, figure, paint, clippingPlanes };
});

/** Two planes cut the outline down to the cone, which reddens as the guard notices. */
function drawCone(/** @type {(typeof guards)[number]} */ guard) {
  const { facing, fieldOfView, figure, paint, contacts } = guard;
  for (const [index, side] of [-1, 1].entries()) {
    const inward = facing + (side * (fieldOfView - Math.PI)) / 2;
    const normal = new THREE.Vector3(Math.cos(inward), 0, Math.sin(inward));
    guard.clippingPlanes[index].setFromNormalAndCoplanarPoint(normal, figure.position);
  }
  const awareness = contacts[0]?.awareness ?? 0;
  paint.color.setHSL(0.1 * (1 - awareness), 1, 0.5);
  paint.opacity = 0.35 + 0.35 * awareness;
}

const { position } = addFigure('dodgerblue');
const goal = position.copy(START).clone();
const [output] = document.getElementsByTagName('output');
let heading = 0;
/** @type {import('duskward/fog').Noise[]} */
const noises = [];
renderer.domElement.addEventListener('pointerdown', (event) => {
  goal.copy(groundUnder(event) ?? goal);
  output.value = '';
});
document.querySelector('button')?.addEventListener('click', () => {
  noises.push({ x: position.x, y: 0, z: position.z, reach: 16 });
  output.value = 'Nobody heard.';
});

function restart(/** @type {string} */ message) {
  output.value = message;
  goal.copy(position.copy(START));
  for (const { contacts } of guards) contacts.length = 0;
}

function walk(/** @type {number} */ seconds) {
  const step = goal
    .clone()
    .sub(position)
    .clampLength(0, SPEED * seconds);
  if (step.length() < 1e-3) return;
  heading = Math.atan2(step.z, step.x);
  // One axis at a time, so that the thief slides along a wall.
  for (const part of [step.clone().setZ(0), step.clone().setX(0)]) {
    const ahead = part
      .clone()
      .setLength(part.length() + 0.4)
      .add(position);
    if (world.perceive(position, ahead, Infinity).visible) position.add(part);
  }
  if (position.distanceTo(gold.position) < 1.2) restart('The gold is yours!');
}

let lastMs = 0;
renderer.setAnimationLoop((nowMs) => {
  const seconds = Math.min((nowMs - lastMs) / 1000, 0.25);
  lastMs = nowMs;
  walk(seconds);
  const feet = { x: position.x, y: 0, z: position.z };
  for (const event of senses.update(guards, [{ id: 1, ...feet }], seconds, noises.splice(0))) {
    if (event.type === 'noticed') restart('Caught! Try again.');
    if (event.type !== 'heard') continue;
    const { watcher, noise } = event;
    watcher.facing = Math.atan2(noise.z - watcher.z, noise.x - watcher.x);
    output.value = 'A guard heard that.';
  }

  // The thief sees a little way all round, and far along the torch's beam.
  const eyes = [
    { ...feet, radius: 4.5 },
    { ...feet, radius: 14, facing: heading, fieldOfView: 1.2 },
  ];
  const thief = eyes.map((eye) => ({ ...eye, y: EYE_HEIGHT, range: eye.radius, contacts: [] }));
  for (const guard of guards) {
    // A guard stops turning while it has glimpsed something.
    if (!guard.contacts[0]?.isSeen) guard.facing += 0.6 * seconds;
    drawCone(guard);
    if (thief.some((eye) => senses.sees(eye, { id: 0, ...guard }))) restoreLayers(guard.figure);
    else hideByLayers(guard.figure);
  }
  gold.rotation.y += seconds;
  fog.update(camera, eyes, seconds);
  renderer.render(scene, camera);
});
