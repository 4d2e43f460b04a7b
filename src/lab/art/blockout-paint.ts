import { MeshLambertMaterial, Vector4, type Texture } from 'three';
import colors from '../../../shaders/lab/blockout.glsl?raw';
import type { GroundArt } from './ground-art.js';
import type { WallMass } from './wall-mass.js';

const VERTEX = `
  vec4 place = vec4(transformed, 1.0);
  #ifdef USE_INSTANCING
    place = instanceMatrix * place;
  #endif
  vPlace = place.xyz;
  vFace = vec2(normal.y, position.y);
  vOnFace = uv;
`;
const NOWHERE = new Vector4(0, 0, 0, 0);

/** Makes the materials of the ground and the blockers, and holds the textures that they share. */
export class BlockoutPaint {
  private readonly uniforms;

  constructor(mass: WallMass) {
    this.uniforms = {
      uMass: { value: mass.texture },
      uMassPlace: { value: mass.place },
      uWhole: { value: null as Texture | null },
      uWholePlace: { value: NOWHERE },
      uCloseUp: { value: null as Texture | null },
      uCloseUpPlace: { value: NOWHERE },
    };
  }

  show(art: GroundArt | undefined): void {
    const { uniforms } = this;
    uniforms.uWhole.value = art?.whole?.texture ?? null;
    uniforms.uWholePlace.value = art?.whole?.place ?? NOWHERE;
    uniforms.uCloseUp.value = art?.closeUp?.texture ?? null;
    uniforms.uCloseUpPlace.value = art?.closeUp?.place ?? NOWHERE;
  }

  material(part: 'ground' | 'blocker', color = 0xffffff): MeshLambertMaterial {
    const material = new MeshLambertMaterial({ color });
    material.customProgramCacheKey = () => part;
    material.onBeforeCompile = (shader) => {
      Object.assign(shader.uniforms, this.uniforms);
      shader.vertexShader = shader.vertexShader
        .replace('void main', 'varying vec3 vPlace;\nvarying vec2 vFace, vOnFace;\n$&')
        .replace('#include <project_vertex>', `$&\n${VERTEX}`);
      shader.fragmentShader = shader.fragmentShader
        .replace('void main', `${colors}\n$&`)
        .replace(
          '#include <color_fragment>',
          `$&\ndiffuseColor.rgb = ${part}Color(diffuseColor.rgb);`,
        );
    };
    return material;
  }
}
