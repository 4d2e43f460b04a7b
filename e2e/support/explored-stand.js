// Draws an explored map's texture, texel for pixel, and counts what is uploaded.
import { ExploredMap, SightWorld } from 'duskward/fog';
import { FogOverlay } from 'duskward/fog/three';
import * as THREE from 'three';

// An odd width, so that rows do not start on a multiple of four bytes.
const SIZE = 201;
const world = new SightWorld();
const explored = new ExploredMap({ world, width: SIZE, depth: SIZE, grain: 0.5 });
const fog = new FogOverlay({ world, explored });
const camera = new THREE.OrthographicCamera();
const material = new THREE.ShaderMaterial({
  uniforms: { map: { value: fog.exploredTexture } },
  vertexShader: 'void main() { gl_Position = vec4(position.xy, 0.0, 1.0); }',
  fragmentShader:
    'uniform sampler2D map; void main() { gl_FragColor = texelFetch(map, ivec2(gl_FragCoord.xy), 0); }',
});
const quad = new THREE.Mesh(new THREE.PlaneGeometry(2, 2), material);
quad.frustumCulled = false;
let uploaded = 0;

function makeRenderer() {
  const renderer = new THREE.WebGLRenderer();
  renderer.setSize(SIZE, SIZE);
  const gl = renderer.getContext();
  const upload = gl.texSubImage2D.bind(gl);
  gl.texSubImage2D = (...given) => {
    if (given.at(-1) === explored.data) uploaded += given[4] * given[5];
    upload(...given);
  };
  return renderer;
}

const renderers = [makeRenderer(), makeRenderer()];

/** Each disc is revealed in a frame of its own, which is not drawn. */
export function reveal(places) {
  for (const [x, z] of places) {
    explored.reveal(x, z, 2, 5);
    fog.update(camera, { x: 0, y: 0, z: 0 }, 0);
  }
}

/** Returns the share of the map that was uploaded, and how many texels differ from the map. */
export function draw(index = 0) {
  const gl = renderers[index].getContext();
  const pixels = new Uint8Array(4 * SIZE * SIZE);
  uploaded = 0;
  renderers[index].render(quad, camera);
  gl.readPixels(0, 0, SIZE, SIZE, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  const wrong = explored.data.filter((byte, cell) => byte !== pixels[4 * cell]).length;
  return { share: uploaded / explored.data.length, wrong };
}

export async function loseAndRestoreContext() {
  const [renderer] = renderers;
  const event = (name) =>
    new Promise((resolve) => renderer.domElement.addEventListener(name, () => setTimeout(resolve)));
  renderer.forceContextLoss();
  await event('webglcontextlost');
  renderer.forceContextRestore();
  await event('webglcontextrestored');
}
