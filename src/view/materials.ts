import {
  AdditiveBlending,
  type BufferGeometry,
  DataTexture,
  InstancedMesh,
  LinearFilter,
  type Material,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
  SkinnedMesh,
  type Texture,
} from 'three';

/** For marks that are read rather than seen: unlit, and never hidden by scenery. */
export function markerMaterial(): MeshBasicMaterial {
  return new MeshBasicMaterial({ vertexColors: true, transparent: true, depthTest: false });
}

/** White, and fading from the middle to nothing at the edge: for glows and blob shadows. */
export function softDisc(): DataTexture {
  const size = 32;
  const pixels = new Uint8Array(size * size * 4).fill(255);
  for (let pixel = 0; pixel < size * size; pixel++) {
    const across = ((pixel % size) + 0.5) / (size / 2) - 1;
    const down = (Math.floor(pixel / size) + 0.5) / (size / 2) - 1;
    pixels[pixel * 4 + 3] = 255 * Math.max(0, 1 - Math.hypot(across, down)) ** 1.5;
  }
  const texture = new DataTexture(pixels, size, size);
  texture.minFilter = texture.magFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}

export function glowMaterial(disc: Texture): MeshBasicMaterial {
  const blending = AdditiveBlending;
  return new MeshBasicMaterial({ map: disc, blending, transparent: true, depthWrite: false });
}

/** Frees what the meshes under `root` hold on the GPU, each thing once however it is shared. */
export function disposeMeshes(root: Object3D): void {
  const resources = new Set<{ dispose(): void }>();
  root.traverse((object) => {
    if (!(object instanceof Mesh)) return;
    const { geometry, material } = object as Mesh<BufferGeometry, Material>;
    resources.add(geometry).add(material);
    if (object instanceof SkinnedMesh) resources.add(object.skeleton);
    if (object instanceof InstancedMesh) resources.add(object);
  });
  for (const resource of resources) resource.dispose();
}
