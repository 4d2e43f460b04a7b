// The layers' uniforms as nodes. The GLSL in shaders/library/ says what each holds.
import { renderGroup, textureLoad, uniform, uniformArray } from 'three/tsl';
import type { Node, Vector4 } from 'three/webgpu';
import type { SurfaceLayers } from '../surface/surface-layers.js';

export type Float = Node<'float'>;
export type Vec2Node = Node<'vec2'>;
export type Vec3Node = Node<'vec3'>;
export type Vec4Node = Node<'vec4'>;

function scalar(source: { value: number }) {
  return uniform(0)
    .setGroup(renderGroup)
    .onRenderUpdate(() => source.value);
}

const list = (source: { value: Vector4[] }) =>
  uniformArray<'vec4'>(source.value, 'vec4').setGroup(renderGroup);

export function inputsOf(layers: SurfaceLayers) {
  const own = layers.uniforms;
  const sight = layers.sight.uniforms;
  const explored = layers.explored?.uniforms;
  const team = layers.team?.uniforms;
  return {
    strength: scalar(own.uStrength),
    color: uniform(own.uColor.value).setGroup(renderGroup),
    maxOpacity: scalar(own.uMaxOpacity),
    lantern: scalar(own.uLantern),
    targetHeight: scalar(own.uTargetHeight),
    origin: uniform(sight.uOrigin.value).setGroup(renderGroup),
    // The texture is replaced when it must grow.
    depthsAt: (texel: Node<'ivec2'>): Vec4Node =>
      textureLoad(sight.uDepths.value, texel).onObjectUpdate(() => sight.uDepths.value),
    scans: list(sight.uScans),
    sources: list(sight.uSources),
    cones: list(sight.uCones),
    eyeCount: scalar(sight.uEyeCount),
    lightCount: scalar(sight.uLightCount),
    columns: scalar(sight.uColumns),
    skin: scalar(sight.uSkin),
    padding: scalar(sight.uPadding),
    eyeHeight: scalar(sight.uEyeHeight),
    radius: scalar(sight.uRadius),
    clearShare: scalar(sight.uClearShare),
    wallWeight: scalar(sight.uWallWeight),
    wallSoftness: scalar(sight.uWallSoftness),
    angularSmoothing: scalar(sight.uAngularSmoothing),
    explored: explored && {
      texture: explored.uExplored.value,
      place: uniform(explored.uExploredPlace.value)
        .setGroup(renderGroup)
        .onRenderUpdate(({ renderer }) => {
          explored.uExplored.value.renderer = renderer ?? undefined;
        }),
      size: uniform(explored.uExploredSize.value).setGroup(renderGroup),
      grain: explored.uGrain.value.x,
    },
    team: team && {
      texture: team.uTeam.value,
      place: uniform(team.uTeamPlace.value).setGroup(renderGroup),
      size: uniform(team.uTeamSize.value).setGroup(renderGroup),
    },
  };
}

export type Inputs = ReturnType<typeof inputsOf>;
