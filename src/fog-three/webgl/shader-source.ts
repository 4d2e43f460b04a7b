// Writes SurfaceFog into the source of another shader.
import type { Material, WebGLProgramParametersWithUniforms as Shader } from 'three';
import depthsChunk from '../../../shaders/library/depths.glsl?raw';
import lanternChunk from '../../../shaders/library/lantern.glsl?raw';
import fogChunk from '../../../shaders/library/surface-fog.frag.glsl?raw';
import placeChunk from '../../../shaders/library/surface-fog.vert.glsl?raw';
import sightChunk from '../../../shaders/library/surface-sight.glsl?raw';
import teamChunk from '../../../shaders/library/team.glsl?raw';

/** Every global name gets this, so that none can clash with the material's own. */
export const PREFIX = 'duskward_';
/** What a ShaderMaterial includes. It does nothing until the fog is applied. */
export const CHUNK = `
#ifdef SURFACE_FOG
  gl_FragColor.rgb = duskward_gradedLight(gl_FragColor.rgb, duskward_gradeHere());
#endif
`;

const MAIN = /void\s+main\s*\(\s*(void)?\s*\)\s*\{/;
const LAST_BRACE = /\}[^}]*$/;
const TONE_MAPPING = '#include <tonemapping_fragment>';
const SCENE_FOG = '#include <fog_fragment>';
/** A uniform, constant, varying, struct, feature or function. */
const GLOBAL =
  /\b(?:(?:uniform|const|varying) (?:highp )?\w+|struct|ifdef) (\w+)|\b(?:void|bool|float|vec\d|Sight|Grade) (\w+)\(/g;

export interface Features {
  USE_EXPLORED: boolean;
  USE_TEAM: boolean;
  HAS_FACES: boolean;
  IS_GLOW: boolean;
}

function prefixed(source: string): string {
  const code = source.replace(/\/\/.*/g, '');
  const names = new Set(Array.from(code.matchAll(GLOBAL), (match) => match[1] ?? match[2]));
  return code.replace(/\w+/g, (word) => (names.has(word) ? PREFIX + word : word));
}

function fragmentHead(features: Features): string {
  const defines = Object.entries(features).flatMap(([name, isOn]) =>
    isOn ? `#define ${name}` : [],
  );
  const team = ['#ifdef USE_TEAM', teamChunk, '#endif'];
  return prefixed(
    [...defines, depthsChunk, sightChunk, lanternChunk, ...team, fogChunk].join('\n'),
  );
}

/** A ShaderMaterial promises no variable but `gl_Position`. */
function placeCustom(source: string): string {
  return `${source.replace(MAIN, `void ${PREFIX}main() {`)}
void main() {
  ${PREFIX}main();
  ${PREFIX}placeFromView((inverse(projectionMatrix) * gl_Position).xyz);
}`;
}

/** What is judged in the `hide` mode: the origin of a sprite or an instance, or else the vertex. */
function hiddenPoint(shader: Shader, material: Material): string {
  if ('isSpriteMaterial' in material) return 'vec3(0.0)';
  if (shader.batching) return 'batchingMatrix[3].xyz';
  return shader.instancing ? 'instanceMatrix[3].xyz' : 'transformed';
}

function shadeBuiltIn(source: string): string {
  const grade = `${PREFIX}Grade ${PREFIX}grade = ${PREFIX}gradeHere();`;
  if (!source.includes(TONE_MAPPING)) {
    const shade = `gl_FragColor.rgb = ${PREFIX}gradedOutput(gl_FragColor.rgb, ${PREFIX}grade);`;
    return source.replace(LAST_BRACE, `${grade}\n${shade}\n}`);
  }
  // Before tone mapping, since a composer does that last. three adds scene.fog after it, so the
  // colour of that is graded too, in a block where the graded one hides the uniform.
  const shade = `gl_FragColor.rgb = ${PREFIX}gradedLight(gl_FragColor.rgb, ${PREFIX}grade);`;
  const haze = `#ifdef USE_FOG
  vec3 ${PREFIX}haze = ${PREFIX}gradedOutput(fogColor, ${PREFIX}grade);
  { vec3 fogColor = ${PREFIX}haze;
#endif
${SCENE_FOG}
#ifdef USE_FOG
  }
#endif`;
  return source.replace(TONE_MAPPING, `${grade}\n${shade}\n$&`).replace(SCENE_FOG, haze);
}

export function addFog(
  shader: Shader,
  material: Material,
  isHiding: boolean,
  features: Features,
): void {
  const isCustom = 'isShaderMaterial' in material;
  let { vertexShader, fragmentShader } = shader;
  if (isCustom) {
    vertexShader = placeCustom(vertexShader);
  } else {
    const place = isHiding
      ? `placeFromModel(${hiddenPoint(shader, material)})`
      : 'placeFromView(mvPosition.xyz)';
    vertexShader = vertexShader.replace(LAST_BRACE, `${PREFIX}${place};\n}`);
  }

  if (isHiding) {
    const isInstance = !isCustom && Boolean(shader.instancing || shader.batching);
    fragmentShader = fragmentShader.replace(
      MAIN,
      `$&\nif (${PREFIX}isHidden(${isInstance})) discard;\n`,
    );
  } else {
    fragmentShader = isCustom
      ? `#define SURFACE_FOG\n${fragmentShader}`
      : shadeBuiltIn(fragmentShader);
  }
  shader.vertexShader = `${prefixed(placeChunk)}\n${vertexShader}`;
  shader.fragmentShader = `${fragmentHead(features)}\n${fragmentShader}`;
}
