import type { Texture } from 'three';
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
import { GLTFLoader, type GLTFLoaderPlugin } from 'three/addons/loaders/GLTFLoader.js';
import { quote } from '../../../data/quote.js';
import { decodeText } from './decode-text.js';
import { type GivenFiles, unescaped } from './given-files.js';
import { type GltfJson, isGlb, readGltfJson, textOfGlb } from './gltf-json.js';
import { meshesOf } from '../meshes.js';
import type { MeshModel } from '../model.js';

const DRACO = 'KHR_draco_mesh_compression';
const KTX2 = 'KHR_texture_basisu';

const isFile = (uri: string | undefined): uri is string => !!uri && !/^data:/i.test(uri);

function checkBuffers({ buffers }: GltfJson, files: GivenFiles): void {
  for (const { uri, byteLength } of buffers) {
    if (!isFile(uri)) continue;
    const file = files.find(uri);
    if (!file)
      throw new Error(`Its shapes are in ${quote(unescaped(uri))}. Open or drop that file now.`);
    if (file.size < byteLength)
      throw new Error(`${quote(uri)} is cut short: it ends at byte ${file.size} of ${byteLength}.`);
  }
}

/** The lab draws only base colours, so it loads no other texture, and none that it cannot have. */
function textureFilter(json: GltfJson, files: GivenFiles): GLTFLoaderPlugin {
  const colours = new Set(
    json.materials.map((material) => material.pbrMetallicRoughness?.baseColorTexture?.index),
  );
  const isWanted = (index: number) => {
    if (!colours.has(index) || !json.textures[index]) return false;
    const { source, extensions } = json.textures[index];
    const other = Object.entries(extensions).find(([name]) => name !== KTX2)?.[1].source;
    const image = json.images.at(other ?? source ?? Infinity);
    if (!image && KTX2 in extensions)
      files.notes.add('Its KTX2 textures are left out, since the lab has no decoder for them.');
    return image !== undefined && (!isFile(image.uri) || files.find(image.uri) !== undefined);
  };
  return {
    // Under this name it replaces three's own plugin, which is asked before those of other formats.
    name: KTX2,
    loadTexture: (index) => (isWanted(index) ? null : Promise.resolve(null as unknown as Texture)),
  };
}

export async function readGltf(file: Blob, files: GivenFiles): Promise<MeshModel> {
  const bytes = await file.arrayBuffer();
  const text = isGlb(bytes) ? textOfGlb(bytes) : decodeText(bytes);
  const json = readGltfJson(text);
  const extensions = [...json.extensionsUsed, ...json.extensionsRequired];
  if (extensions.includes(DRACO)) {
    throw new Error(
      'It is compressed with Draco, which the lab has no decoder for. Export it with no compression, or with meshopt.',
    );
  }
  checkBuffers(json, files);

  const named = new Set([...json.buffers, ...json.images].map(({ uri }) => uri));
  const manager = files.manager((address) => address.startsWith('blob:') && !named.has(address));
  const loader = new GLTFLoader(manager)
    .setMeshoptDecoder(MeshoptDecoder)
    .register(() => textureFilter(json, files));
  const { scene } = await loader.parseAsync(isGlb(bytes) ? bytes : text, '').catch((error) => {
    const reason = (error as Error).message.replace('THREE.GLTFLoader: ', '').replace(/\.$/, '');
    throw new Error(`It is damaged, and three’s loader says: ${quote(reason)}.`);
  });
  if (!scene) throw new Error('It has no scene.');
  return {
    format: 'gltf',
    meshes: meshesOf(scene),
    usesMeshopt: extensions.some((name) => name.endsWith('_meshopt_compression')),
  };
}
