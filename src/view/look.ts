import { MeshLambertMaterial, type Texture, Vector2 } from 'three';
import applyChunk from '../../shaders/game/look-apply.glsl?raw';
import lookChunk from '../../shaders/game/look.glsl?raw';

export const LOOK_NUMBERS = { lit: 0, ink: 1, thermal: 2 };
export type Look = keyof typeof LOOK_NUMBERS;

/** Shared by every lit material, so a change of look compiles nothing. A stage sets them each frame. */
export const lookUniforms = {
  uLook: { value: LOOK_NUMBERS.lit },
  uLantern: { value: 0 },
  uSeen: { value: undefined as Texture | undefined },
  uSeenScale: { value: new Vector2() },
};

/** `heat` is 0 to 1, through the lens. Scenery hides its tall parts where they are unexplored. */
export function litMaterial({ heat = 0, isScenery = false } = {}): MeshLambertMaterial {
  const material = new MeshLambertMaterial({ vertexColors: true, flatShading: true });
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, lookUniforms, {
      uHeat: { value: heat },
      uIsScenery: { value: isScenery },
    });
    shader.fragmentShader =
      lookChunk + shader.fragmentShader.replace('#include <opaque_fragment>', applyChunk);
  };
  return material;
}
