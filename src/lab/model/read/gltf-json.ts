// The JSON of a glTF file, checked for what would make three's loader hang, or take all memory.
import * as v from 'valibot';
import { checkBytes, checkCount } from '../model.js';

/** "glTF", and the bytes of a GLB file before its JSON. */
const GLB = { magic: 0x46546c67, headerBytes: 20 };
/** The most that one item of an accessor takes, for all but a matrix. */
const ITEM_BYTES = 16;

const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const listOf = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.optional(v.array(v.object(entries)), []);
const names = v.optional(v.array(v.string()), []);
const uri = v.optional(v.string());
const textureUse = v.optional(v.object({ index: whole }));

const schema = v.object({
  extensionsUsed: names,
  extensionsRequired: names,
  accessors: listOf({ count: whole, bufferView: v.optional(whole) }),
  buffers: listOf({ uri, byteLength: whole }),
  bufferViews: listOf({
    extensions: v.optional(
      v.record(v.string(), v.object({ count: v.optional(whole), byteStride: v.optional(whole) })),
      {},
    ),
  }),
  images: listOf({ uri }),
  textures: listOf({
    source: v.optional(whole),
    extensions: v.optional(v.record(v.string(), v.object({ source: v.optional(whole) })), {}),
  }),
  materials: listOf({
    pbrMetallicRoughness: v.optional(v.object({ baseColorTexture: textureUse })),
  }),
  nodes: listOf({ children: v.optional(v.array(whole), []), mesh: v.optional(whole) }),
});

export type GltfJson = v.InferOutput<typeof schema>;

export const isGlb = (bytes: ArrayBuffer) =>
  bytes.byteLength >= GLB.headerBytes && new DataView(bytes).getUint32(0, true) === GLB.magic;

export function textOfGlb(bytes: ArrayBuffer): string {
  const header = new DataView(bytes);
  const [version, length, jsonLength] = [4, 8, 12].map((at) => header.getUint32(at, true));
  if (version !== 2) throw new Error(`It is glTF ${version}. Export it as glTF 2.`);
  if (Math.max(length, GLB.headerBytes + jsonLength) > bytes.byteLength)
    throw new Error(`It is cut short: it ends at byte ${bytes.byteLength} of ${length}.`);
  return new TextDecoder().decode(new Uint8Array(bytes, GLB.headerBytes, jsonLength));
}

/** Nodes must make trees. The loader waits for ever on a ring, and copies a node with two parents. */
function checkTrees({ nodes }: GltfJson): void {
  const children = new Set<number>();
  for (const child of nodes.flatMap((node) => node.children)) {
    if (child >= nodes.length) throw new Error(`It names nodes[${child}], which is not there.`);
    if (children.has(child)) throw new Error(`Its nodes[${child}] has two parents.`);
    children.add(child);
  }
  const reached = new Set([...nodes.keys()].filter((node) => !children.has(node)));
  for (const node of reached) for (const child of nodes[node].children) reached.add(child);
  const stray = nodes.findIndex((_, node) => !reached.has(node));
  if (stray >= 0) throw new Error(`Its nodes[${stray}] is in a ring of parents.`);
}

function unpackedBytes({ accessors, bufferViews }: GltfJson): number {
  let bytes = 0;
  // An accessor with no view is made of zeros, and takes no room in the file.
  for (const { count, bufferView } of accessors)
    if (bufferView === undefined) bytes += count * ITEM_BYTES;
  for (const { count = 0, byteStride = 0 } of bufferViews.flatMap((view) =>
    Object.values(view.extensions),
  ))
    bytes += count * byteStride;
  return bytes;
}

export function readGltfJson(text: string): GltfJson {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new Error(`It is neither GLB nor the JSON of glTF: ${(error as Error).message}.`);
  }
  if (!v.is(v.object({ asset: v.object({ version: v.string() }) }), json))
    throw new Error('It has no asset.version, so it is not glTF.');
  if (!json.asset.version.startsWith('2')) throw new Error('It is not glTF 2. Export it as that.');
  const { success, output, issues } = v.safeParse(schema, json, { abortEarly: true });
  if (!success) throw new Error(`Its ${v.getDotPath(issues[0])} is not as glTF has it.`);
  checkCount('meshes', output.nodes.filter(({ mesh }) => mesh !== undefined).length);
  checkBytes('What it unpacks to', unpackedBytes(output));
  checkTrees(output);
  return output;
}
